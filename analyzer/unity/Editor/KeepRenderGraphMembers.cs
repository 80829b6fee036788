using System.IO;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEditor.UnityLinker;

namespace Tilecost
{
    /// <summary>
    /// The linker cannot see what reflection reads, and ignores a link.xml inside a package. This keeps those
    /// members in development players, and changes nothing in a release.
    /// </summary>
    sealed class KeepRenderGraphMembers : IUnityLinkerProcessor
    {
        const string Kept =
            "<assembly fullname=\"Unity.RenderPipelines.Core.Runtime\" ignoreIfMissing=\"1\">" +
            "<type fullname=\"UnityEngine.Rendering.RenderGraphModule.*\" preserve=\"all\"/>" +
            "<type fullname=\"UnityEngine.Rendering.RTHandle\" preserve=\"all\"/></assembly>" +
            "<assembly fullname=\"UnityEngine.CoreModule\">" +
            "<type fullname=\"UnityEngine.SystemInfo\" preserve=\"all\"/>" +
            "<type fullname=\"UnityEngine.Camera\" preserve=\"all\"/>" +
            "<type fullname=\"UnityEngine.Rect\" preserve=\"all\"/>" +
            "<type fullname=\"UnityEngine.RenderTexture\" preserve=\"all\"/>" +
            "<type fullname=\"UnityEngine.Rendering.VisibleLight\" preserve=\"all\"/>" +
            "<type fullname=\"UnityEngine.GraphicsBuffer\" preserve=\"all\"/></assembly>";

        public int callbackOrder => 0;

        public string GenerateAdditionalLinkXmlFile(BuildReport report, UnityLinkerBuildPipelineData data)
        {
            bool development = report != null && (report.summary.options & BuildOptions.Development) != 0;
            string path = Path.GetFullPath("Temp/tilecost-link.xml");
            FrameFile.WriteText(path, "<linker>" + (development ? Kept : "") + "</linker>");
            return path;
        }
    }
}
