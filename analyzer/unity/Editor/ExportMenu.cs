using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Tilecost
{
    static class ExportMenu
    {
        [MenuItem("Tools/tilecost/Export Frame...", false, 20)]
        static void ExportFrame()
        {
            string path = EditorUtility.SaveFilePanel("Export frame", "", "frame", "json");
            if (!string.IsNullOrEmpty(path)) Export(path, () => ShowWritten(path));
        }

        /// <summary>Returns at once, and calls back when the Game view has drawn and the file is written.</summary>
        public static void Export(string path, Action whenWritten)
        {
#if TILECOST_URP
            const double secondsOfPatience = 15;
            double deadline = EditorApplication.timeSinceStartup + secondsOfPatience;
            var export = new FrameExport(path, PlatformOfBuildTarget());
            EditorApplication.CallbackFunction poll = null;
            poll = () =>
            {
                if (!export.Finished && EditorApplication.timeSinceStartup < deadline)
                {
                    // Outside Play mode, the Game view renders only when asked.
                    EditorApplication.QueuePlayerLoopUpdate();
                    UnityEditorInternal.InternalEditorUtility.RepaintAllViews();
                    return;
                }
                EditorApplication.update -= poll;
                export.Dispose();
                if (export.Error == null) whenWritten();
                else ShowError(export.Error);
            };
            EditorApplication.update += poll;
#else
            ShowError("Exporting a frame needs URP 17 or later. With another pipeline, save the Render Graph Viewer's data.");
#endif
        }

        [MenuItem("Tools/tilecost/Save Render Graph Viewer Data...", false, 21)]
        static void SaveViewerData()
        {
            try
            {
                // Copied now, because the viewer goes on updating.
                var cameras = ViewerSession.ShownInViewer()
                    .Select(pair => new { Name = pair.Key, Json = JsonUtility.ToJson(pair.Value) }).ToList();
                if (cameras.Count == 0) throw new ExportException("The Render Graph Viewer shows no camera yet.");
                foreach (var camera in cameras)
                {
                    string name = string.Join("_", camera.Name.Split(Path.GetInvalidFileNameChars()));
                    string path = EditorUtility.SaveFilePanel("Save the graph of " + camera.Name, "", name, "json");
                    if (string.IsNullOrEmpty(path)) continue;
                    FrameFile.WriteText(path, camera.Json);
                    ShowWritten(path);
                }
            }
            catch (Exception error)
            {
                ShowError(Members.Explain(error));
            }
        }

#if TILECOST_URP
        // The editor's own GPU says nothing of the phone that the project is built for.
        static string PlatformOfBuildTarget()
        {
            BuildTarget target = EditorUserBuildSettings.activeBuildTarget;
            string firstApi = PlayerSettings.GetGraphicsAPIs(target).Select(api => api.ToString()).FirstOrDefault();
            return FrameFile.PlatformOf(target.ToString(), firstApi ?? "Vulkan");
        }
#endif

        static void ShowWritten(string path)
        {
            Debug.Log("tilecost: wrote " + path + ". Next: tilecost analyze \"" + path + "\" -o report.html");
            EditorUtility.RevealInFinder(path);
        }

        static void ShowError(string message) => EditorUtility.DisplayDialog("tilecost could not export", message, "OK");
    }
}
