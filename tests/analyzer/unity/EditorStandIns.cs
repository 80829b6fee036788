// Just enough of the editor for the menu items to compile and run outside Unity.
using System;
using System.Collections.Generic;
using UnityEngine.Rendering;

namespace UnityEditor
{
    public class MenuItem : Attribute
    {
        public readonly string Path;
        public MenuItem(string path, bool validates, int priority) { Path = path; }
    }

    public enum BuildTarget { Android, iOS }
    [Flags] public enum BuildOptions { None = 0, Development = 1 }
    public static class EditorUserBuildSettings { public static BuildTarget activeBuildTarget; }

    public static class PlayerSettings
    {
        public static GraphicsDeviceType[] GetGraphicsAPIs(BuildTarget target) => new[] { GraphicsDeviceType.Vulkan, GraphicsDeviceType.OpenGLES3 };
    }

    public static class EditorApplication
    {
        public delegate void CallbackFunction();
        public static CallbackFunction update;
        public static bool isPlaying => false;
        public static double timeSinceStartup => UnityEngine.Time.frameCount;
        public static void QueuePlayerLoopUpdate() { }
    }

    public static class AssetDatabase { public static void SaveAssets() { } }

    public static class EditorPrefs
    {
        static readonly Dictionary<string, string> Values = new Dictionary<string, string>();
        public static string GetString(string key) => Values.TryGetValue(key, out string value) ? value : "";
        public static void SetString(string key, string value) { Values[key] = value; }
    }

    public static class EditorUtility
    {
        public static string ChosenFile;
        public static string SaveFilePanel(string title, string folder, string name, string extension) => ChosenFile;
        public static string OpenFilePanel(string title, string folder, string extension) => ChosenFile;
        public static void RevealInFinder(string path) { Console.WriteLine("revealed " + path); }
        public static bool DisplayCancelableProgressBar(string title, string text, float progress) => false;
        public static void ClearProgressBar() { }

        /// <summary>The variable PRESS holds the start of a button's text.</summary>
        public static int DisplayDialogComplex(string title, string message, string ok, string cancel, string other)
        {
            DisplayDialog(title, message, ok);
            string wanted = Environment.GetEnvironmentVariable("PRESS") ?? cancel;
            return Array.FindIndex(new[] { ok, cancel, other }, button => button.StartsWith(wanted, StringComparison.Ordinal));
        }

        public static bool DisplayDialog(string title, string message, string ok)
        {
            Console.WriteLine(title + ": " + message);
            return true;
        }
    }
}

namespace UnityEditor.SceneManagement
{
    public static class EditorSceneManager { public static bool SaveCurrentModifiedScenesIfUserWantsTo() => true; }
}

namespace UnityEditorInternal
{
    public static class InternalEditorUtility { public static void RepaintAllViews() { } }
}

namespace UnityEditor.Build.Reporting
{
    public struct BuildSummary { public BuildOptions options; }
    public class BuildReport { public BuildSummary summary; }
}

namespace UnityEditor.UnityLinker
{
    public class UnityLinkerBuildPipelineData { }
}

namespace UnityEditor.Build
{
    public interface IUnityLinkerProcessor
    {
        int callbackOrder { get; }
        string GenerateAdditionalLinkXmlFile(Reporting.BuildReport report, UnityLinker.UnityLinkerBuildPipelineData data);
    }
}
