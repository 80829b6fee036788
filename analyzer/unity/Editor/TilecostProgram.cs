using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using UnityEditor;

namespace Tilecost
{
    /// <summary>The command-line program. Its place is a preference of this machine, and in no file of the project.</summary>
    static class TilecostProgram
    {
        const string Key = "tilecost.program";

        /// <summary>The one that was chosen, or else one on the PATH. Null if there is none.</summary>
        public static string Find()
        {
            // An editor that a Mac's Finder started lacks the shell's PATH.
            IEnumerable<string> folders = (Environment.GetEnvironmentVariable("PATH") ?? "").Split(Path.PathSeparator)
                .Concat(Directory.Exists("/Applications") ? new[] { "/usr/local/bin", "/opt/homebrew/bin" } : new string[0])
                .Select(folder => folder.Trim('"')).Where(Path.IsPathRooted);
            string name = Path.DirectorySeparatorChar == '\\' ? "tilecost.exe" : "tilecost";
            return new[] { EditorPrefs.GetString(Key) }.Concat(folders.Select(folder => Path.Combine(folder, name))).FirstOrDefault(File.Exists);
        }

        /// <summary>Null if the user cancels.</summary>
        public static string Choose()
        {
            string path = EditorUtility.OpenFilePanel("Choose the tilecost program", "", "");
            if (string.IsNullOrEmpty(path)) return null;
            EditorPrefs.SetString(Key, path);
            return path;
        }

        /// <summary>Throws an ExportException with the program's own message if it fails.</summary>
        public static void Run(string program, IEnumerable<string> arguments)
        {
            var start = new ProcessStartInfo(program, string.Join(" ", arguments.Select(Quoted)))
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardErrorEncoding = Encoding.UTF8,
            };
            using (Process process = Process.Start(start))
            {
                // Both are read as they come, or the program would wait on a full pipe.
                process.BeginOutputReadLine();
                Task<string> errors = process.StandardError.ReadToEndAsync();
                try
                {
                    while (!process.WaitForExit(200))
                    {
                        if (!EditorUtility.DisplayCancelableProgressBar("tilecost", "Analyzing...", 0.5f)) continue;
                        process.Kill();
                        throw new ExportException("It was cancelled.");
                    }
                }
                finally
                {
                    EditorUtility.ClearProgressBar();
                }
                if (process.ExitCode != 0) throw new ExportException(errors.Result.Trim() == "" ? program + " ended with status " + process.ExitCode + "." : errors.Result.Trim());
            }
        }

        // No shell sees these, and Unity's paths have no backslash.
        static string Quoted(string argument) => "\"" + argument.Replace("\"", "\\\"") + "\"";
    }
}
