#include "tests/support/gate_project.hpp"

#include <fmt/format.h>

namespace tilecost::test {

std::string scene_frame(std::string_view between, std::string_view keys) {
    return fmt::format(R"({{"version": 1, {} "resolution": [1024, 1024],
 "textures": [
  {{"name": "Color", "format": "RGBA8", "clear": true, "camera_target": true}},
  {{"name": "Depth", "format": "D24S8", "clear": true, "camera_target": true}},
  {{"name": "Screen", "format": "RGBA8", "backbuffer": true}}],
 "passes": [
  {{"name": "Opaque", "color": ["Color"], "depth": "Depth"}},
  {}
  {{"name": "Transparent", "color": ["Color"], "depth": "Depth"}},
  {{"name": "Post", "color": [{{"texture": "Screen", "access": "write_all"}}], "textures": ["Color"]}}]}})",
                       keys, between);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

GateProject::GateProject(std::string_view rules) {
    std::filesystem::create_directory(path(".git"));
    std::filesystem::create_directory(path("frames"));
    set_scene(scene_frame());
    set_rules(rules);
}

void GateProject::set_rules(std::string_view rules) const {
    write(
        "tilecost.json",
        fmt::format(R"({{"version": 1, "budgets": [{{"name": "Phones", "frames": ["frames/*.json"]{}{}}}]}})",
                    rules.empty() ? "" : ",\n", rules));
}

RunResult GateProject::check(const std::vector<std::string>& options) const {
    std::vector<std::string> words = {"check", "--budget", path("tilecost.json")};
    words.insert(words.end(), options.begin(), options.end());
    return run_tilecost(words);
}

std::string unwrapped(std::string_view text) {
    std::string line;
    for (const char c : text) {
        if (c != ' ' && c != '\n') {
            line += c;
        } else if (!line.ends_with(' ')) {
            line += ' ';
        }
    }
    return line;
}

}  // namespace tilecost::test
