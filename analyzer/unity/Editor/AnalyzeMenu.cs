using System;
using System.Collections.Generic;
using System.IO;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Tilecost
{
    /// <summary>Runs the tilecost program and opens its page. Paths start at the project's top, as the editor's do.</summary>
    static class AnalyzeMenu
    {
        const string Folder = "Temp/tilecost", AppKey = "tilecost.app";

        [MenuItem("Tools/tilecost/Analyze Project", false, 0)]
        static void AnalyzeProject()
        {
            // The program reads files, so it sees only what is saved.
            if (!EditorApplication.isPlaying && !EditorSceneManager.SaveCurrentModifiedScenesIfUserWantsTo()) return;
            AssetDatabase.SaveAssets();
            var options = new List<string>();
            string scene = SceneManager.GetActiveScene().path;
            if (!string.IsNullOrEmpty(scene)) options.AddRange(new[] { "--scene", scene });
            if (EditorUserBuildSettings.activeBuildTarget == BuildTarget.iOS) options.AddRange(new[] { "--platform", "ios-metal" });
            Analyze(".", Folder + "/project.html", options);
        }

        [MenuItem("Tools/tilecost/Analyze This Frame", false, 1)]
        static void AnalyzeFrame()
        {
            const string frame = Folder + "/frame.json";
            ExportMenu.Export(frame, () => Analyze(frame, Folder + "/frame.html", new List<string>()));
        }

        [MenuItem("Tools/tilecost/Choose the Program...", false, 40)]
        static void ChooseProgram() => TilecostProgram.Choose();

        static void Analyze(string input, string page, List<string> options)
        {
            try
            {
                string program = TilecostProgram.Find() ?? AskForProgram(input);
                if (program == null) return;
                Directory.CreateDirectory(Folder);
                options.InsertRange(0, new[] { "analyze", input, "-o", page });
                TilecostProgram.Run(program, options);
                OpenInBrowser(page);
            }
            catch (Exception error)
            {
                EditorUtility.DisplayDialog("tilecost could not analyze", Members.Explain(error), "OK");
            }
        }

        // Null if the user cancels, or takes the app.
        static string AskForProgram(string input)
        {
            const int choose = 0, useApp = 2;
            int answer = EditorUtility.DisplayDialogComplex("The tilecost program was not found",
                "Get it from the releases of the repository that this package came from, or build it as its README says. " +
                "Then choose its file here.\n\nOr use the app, tilecost.html, from the same place. It needs no install: " +
                "it opens in your browser, and you drop " + (input == "." ? "the project's folder" : "the exported frame") + " on it.",
                "Choose the Program...", "Cancel", "Use the App...");
            if (answer == useApp) OpenApp(input);
            return answer == choose ? TilecostProgram.Choose() : null;
        }

        static void OpenApp(string input)
        {
            string app = EditorPrefs.GetString(AppKey);
            if (!File.Exists(app)) app = EditorUtility.OpenFilePanel("Choose tilecost.html", "", "html");
            if (string.IsNullOrEmpty(app)) return;
            EditorPrefs.SetString(AppKey, app);
            OpenInBrowser(app);
            EditorUtility.RevealInFinder(Path.GetFullPath(input));
        }

        static void OpenInBrowser(string file) => Application.OpenURL(new Uri(Path.GetFullPath(file)).AbsoluteUri);
    }
}
