using System;
using Unity.Profiling;
using UnityEngine;

namespace Tilecost
{
    /// <summary>The profiler's counts for the last whole frame. It has none for a single pass.</summary>
    sealed class FrameCounts : IDisposable
    {
        ProfilerRecorder triangles = ProfilerRecorder.StartNew(ProfilerCategory.Render, "Triangles Count");
        ProfilerRecorder vertices = ProfilerRecorder.StartNew(ProfilerCategory.Render, "Vertices Count");
        ProfilerRecorder textureBytes = ProfilerRecorder.StartNew(ProfilerCategory.Render, "Used Textures Bytes");

        public void AddTo(FrameFile frame)
        {
            // It is not known whether these include render targets, so they are only reported.
            frame.Origin.Add("used_textures_bytes", CountOf(textureBytes));
            if (CountOf(triangles) == null) return;
            frame.Geometry = new JsonObject().Add("triangles", CountOf(triangles)).Add("vertices", CountOf(vertices));
            frame.Assumptions.Add("The triangles are the profiler's count for the whole frame, with shadow casters" +
                                  (Application.isEditor ? " and any Scene view." : "."));
        }

        public void Dispose()
        {
            triangles.Dispose();
            vertices.Dispose();
            textureBytes.Dispose();
        }

        // A counter that this build does not keep reads as 0.
        static long? CountOf(ProfilerRecorder recorder) => recorder.Valid && recorder.LastValue > 0 ? recorder.LastValue : (long?)null;
    }
}
