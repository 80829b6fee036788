// Plays Unity's part. Usage: Driver MENU_ITEM CHOSEN_FILE [BUILD_TARGET] | player -tilecost-export FILE
using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Rendering.RenderGraphModule;

static class Driver
{
    const BindingFlags Any = BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;

    static int Main(string[] words)
    {
        // The Thai calendar would show in a date that followed the user's culture.
        CultureInfo.CurrentCulture = new CultureInfo("th-TH");
        if (words[0] == "player") return RunPlayer();
        EditorUtility.ChosenFile = words[1];
        if (words[0] == "Viewer")
        {
            Scene.OpenViewer();
            Scene.RenderFrame();
            Invoke<MenuItem>("Tilecost.Editor", item => item.Path.Contains(words[0]));
            return 0;
        }
        if (words.Length > 2) Enum.TryParse(words[2], out EditorUserBuildSettings.activeBuildTarget);
        Invoke<MenuItem>("Tilecost.Editor", item => item.Path.Contains(words[0]));
        while (EditorApplication.update != null)
        {
            Scene.RenderFrame();
            EditorApplication.update();
        }
        if (!RenderPipelineManager.HasListeners && !RenderGraph.isRenderGraphViewerActive && Unity.Profiling.ProfilerRecorder.Running == 0) return 0;
        Console.WriteLine("The export did not clean up after itself.");
        return 1;
    }

    static int RunPlayer()
    {
        Application.platform = RuntimePlatform.Android;
        Invoke<RuntimeInitializeOnLoadMethodAttribute>("Tilecost.Urp", attribute => true);
        while (Time.frameCount < 1000)
        {
            foreach (MonoBehaviour behaviour in GameObject.Behaviours) behaviour.GetType().GetMethod("Update", Any).Invoke(behaviour, null);
            Scene.RenderFrame();
        }
        Console.WriteLine("The player did not quit.");
        return 1;
    }

    static void Invoke<Marker>(string assembly, Func<Marker, bool> wanted) where Marker : Attribute
    {
        Assembly.Load(assembly).GetTypes().SelectMany(type => type.GetMethods(Any))
            .Single(method => method.GetCustomAttributes<Marker>().Any(wanted)).Invoke(null, null);
    }
}
