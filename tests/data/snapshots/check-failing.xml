<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="tilecost" tests="2" failures="1" errors="0" skipped="0" time="0">
  <testsuite name="Phones" tests="2" failures="1" errors="0" skipped="0" time="0">
    <testcase classname="Phones" name="../../corpus/frames/lesson-write.json (Phones): max_per_frame" file="corpus/frames/lesson-write.json" time="0">
      <failure type="max_per_frame" message="Traffic is 31.6 MB a frame, 7.6 MB over the limit of 24.0 MB.">../../corpus/frames/lesson-write.json (Phones): Traffic is 31.6 MB a frame, 7.6 MB over the limit of 24.0 MB.
The largest are Color in Scene (store, 7.9 MB), Screen in Lens distortion (load, 7.9 MB) and Color in Lens distortion (sample, 7.9 MB).
Fix: Stop Lens distortion from loading Screen. Declare Screen there with AccessFlags.WriteAll. The pass replaces every pixel. Saves 7.9 MB a frame (safe).
To reproduce it: tilecost check --budget ../tests/data/snapshot-budget.json</failure>
    </testcase>
    <testcase classname="Phones" name="../../corpus/frames/lesson-write.json (Phones): max_memory" file="corpus/frames/lesson-write.json" time="0">
      <system-out>../../corpus/frames/lesson-write.json (Phones): Render targets allocate 15.8 MB, within the limit of 20.0 MB.</system-out>
    </testcase>
    <system-out>Scope: These are render-target bytes: geometry and material textures are outside a render graph.
Units: Bytes are raw and computed, not measured; 1 MB is 1,048,576 bytes.</system-out>
  </testsuite>
</testsuites>
