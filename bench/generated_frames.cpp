#include "bench/generated_frames.hpp"

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/io/input_stream.hpp"
#include "model/base/limits.hpp"

namespace tilecost::bench {

Frame checked_in_frame(const std::string& relative_path) {
    const std::string path = TILECOST_SOURCE_DIR "/" + relative_path;
    return read_frame_text(disk_files().open(path).read_all(limits::frame_file_bytes), path);
}

Frame mixed_frame(std::size_t passes) {
    const Frame pattern = checked_in_frame("bench/frames/mixed-100.json");
    Frame frame = pattern;
    while (frame.passes.size() < passes) {
        const std::size_t offset = frame.resources.size();
        const auto shift = [&](ResourceId& id) { id = static_cast<ResourceId>(index_of(id) + offset); };
        for (Resource resource : pattern.resources) {
            resource.name += " " + std::to_string(offset);
            frame.resources.add(std::move(resource));
        }
        for (Pass pass : pattern.passes) {
            pass.name += " " + std::to_string(offset);
            for_each_use(pass, [&](Use& use, Role /*role*/) { shift(use.resource); });
            if (pass.shading_rate_image) shift(*pass.shading_rate_image);
            for (Global& global : pass.set_globals) {
                global.slot = pattern.resources[global.texture].name;
                shift(global.texture);
            }
            frame.passes.add(std::move(pass));
        }
    }
    return frame;
}

Frame one_render_pass_frame(std::size_t passes) {
    Frame frame;
    const ResourceId color =
        frame.resources.add({.name = "Screen", .format = find_format("RGBA8"), .imported = true});
    const ResourceId depth = frame.resources.add({.name = "Depth", .format = find_format("D24S8")});
    frame.passes.rows.assign(
        passes, {.name = "Draw", .color = {{color, Access::Write}}, .depth = Use{depth, Access::ReadWrite}});
    return frame;
}

Frame many_globals_frame(std::size_t passes) {
    Frame frame;
    for (std::size_t i = 0; i < passes; ++i) {
        const std::string number = std::to_string(i);
        const ResourceId target =
            frame.resources.add({.name = "Texture " + number, .format = find_format("RGBA8")});
        frame.passes.add({.name = "Draw " + number,
                          .color = {{target, Access::Write}},
                          .set_globals = {{target, std::to_string(i % 32)}},
                          .use_all_globals = i % 10 == 9,
                          .allow_culling = false});
    }
    return frame;
}

}  // namespace tilecost::bench
