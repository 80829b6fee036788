#include "analyzer/cli/capture_converter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "analyzer/cli/disk_files.hpp"
#include "analyzer/cli/system/run_program.hpp"
#include "analyzer/cli/system/temporary_path.hpp"
#include "analyzer/importers/capture/import_capture.hpp"
#include "analyzer/io/paths.hpp"

namespace tilecost {
namespace {

struct CaptureConverter {
    std::string_view magic;
    std::string_view tool;
    std::string_view binary_extension;
    std::string_view text_extension;
    std::vector<std::string> (*command)(const std::string& from, const std::string& to);
};

constexpr auto capture_converters = std::to_array<CaptureConverter>({
    {"RDOC", "RenderDoc", ".rdc", ".xml",
     [](const std::string& from, const std::string& to) -> std::vector<std::string> {
         return {"renderdoccmd", "convert", "-f", from, "-o", to, "-c", "xml"};
     }},
    // No --format: 0.9 has none, and both of 1.0's layouts are read.
    {"GFXR", "GFXReconstruct", ".gfxr", ".json",
     [](const std::string& from, const std::string& to) -> std::vector<std::string> {
         return {"gfxrecon-convert", "--output", to, from};
     }},
});

const CaptureConverter* converter_for(InputStream& stream) {
    const auto found = std::ranges::find(capture_converters, stream.peek(4), &CaptureConverter::magic);
    return found == capture_converters.end() ? nullptr : &*found;
}

/// The converters go by a file's extension, and read neither gzip nor a pipe.
bool converter_can_open(const CaptureConverter& converter, const std::string& path) {
    std::error_code ignored;
    if (!path.ends_with(converter.binary_extension) ||
        !std::filesystem::is_regular_file(path_from_utf8(path), ignored)) {
        return false;
    }
    std::string start(converter.magic.size(), '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
    return start == converter.magic;
}

void unpack_into(InputStream& stream, const std::string& path) {
    std::ofstream file(path, std::ios::binary);
    std::vector<char> block(std::size_t{1} << 18U);
    for (std::size_t count = stream.read(block); count > 0 && file; count = stream.read(block)) {
        file.write(block.data(), static_cast<std::streamsize>(count));
    }
    file.close();
    if (!file) {
        throw InputError({stream.name()}, "There is no room to unpack it in the folder for temporary files.",
                         "Free some space there.");
    }
}

std::string last_line_of(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::string last;
    for (std::string line; std::getline(file, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (!line.empty()) last = std::move(line);
    }
    return last;
}

std::string convert_by_hand_text(const CaptureConverter& converter, const std::string& path, bool in_place) {
    const std::string from = in_place ? path : "capture" + std::string(converter.binary_extension);
    const std::string to = path_to_utf8(path_from_utf8(from).replace_extension(converter.text_extension));
    return fmt::format("{}un this where {} is installed, and give tilecost the file that it writes:\n    {}",
                       in_place ? "R" : "Unpack it as " + from + ", r", converter.tool,
                       command_text(converter.command(from, to)));
}

Frame import_binary_capture(InputStream& stream, const std::string& path,
                            std::optional<std::uint32_t> frame_number) {
    const CaptureConverter& converter = *converter_for(stream);
    const bool in_place = converter_can_open(converter, path);
    std::optional<TemporaryPath> unpacked;
    if (!in_place) unpack_into(stream, unpacked.emplace(converter.binary_extension).path());
    // Absolute, so that a name with a dash in front is not taken for an option.
    const std::string from =
        path_to_utf8(std::filesystem::absolute(path_from_utf8(unpacked ? unpacked->path() : path)));

    const TemporaryPath text(converter.text_extension);
    const TemporaryPath log(".log");
    const std::vector<std::string> command = converter.command(from, text.path());
    const std::optional<int> status = run_program(command, log.path());
    const std::string by_hand = convert_by_hand_text(converter, path, in_place);
    if (!status) {
        throw InputError({stream.name()},
                         fmt::format("Reading a {} capture needs {}, which is not on PATH.", converter.tool,
                                     command.front()),
                         by_hand);
    }
    if (std::error_code ignored;
        *status != 0 || std::filesystem::file_size(path_from_utf8(text.path()), ignored) == 0) {
        throw InputError({stream.name()},
                         fmt::format("{} could not convert it (exit status {}) and said: \"{}\"",
                                     command.front(), *status, last_line_of(log.path())),
                         fmt::format("The file may be cut short, or from a newer {} than this one.\n  {}",
                                     converter.tool, by_hand));
    }
    InputStream converted = disk_files().open(text.path());
    converted.set_name(stream.name() + " (converted)");
    return import_capture(converted, frame_number);
}

}  // namespace

const SourceKind binary_captures{
    [](Probe& probe) { return probe.stream && converter_for(*probe.stream) != nullptr; },
    [](Probe& probe) { return probe.source(import_binary_capture(*probe.stream, probe.path, probe.frame)); },
    true};

}  // namespace tilecost
