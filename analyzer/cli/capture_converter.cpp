#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <system_error>

#include "analyzer/cli/command_line.hpp"
#include "analyzer/cli/disk_files.hpp"
#include "analyzer/cli/system/run_program.hpp"
#include "analyzer/cli/system/temporary_path.hpp"
#include "analyzer/importers/capture/import_capture.hpp"
#include "analyzer/io/paths.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost {
namespace {

struct CaptureConverter {
    std::string_view magic;
    std::string_view tool;
    std::string_view binary_extension;
    std::string_view text_extension;
    std::string_view companion_extension;  ///< of files that it looks for beside the capture
    std::size_t version_offset;            ///< where the header names its maker's version; 0 if it does not
    std::vector<std::string> (*command)(const std::string& from, const std::string& to);
};

constexpr auto capture_converters = std::to_array<CaptureConverter>({
    {"RDOC", "RenderDoc", ".rdc", ".xml", "", 16,
     [](const std::string& from, const std::string& to) -> std::vector<std::string> {
         return {"renderdoccmd", "convert", "-f", from, "-o", to, "-c", "xml"};
     }},
    // No --format: 0.9 has none, and both of 1.0's layouts are read.
    {"GFXR", "GFXReconstruct", ".gfxr", ".json", ".gfxa", 0,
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
    if (!path.ends_with(converter.binary_extension) || !is_regular_file(path_from_utf8(path), ignored))
        return false;
    std::string start(converter.magic.size(), '\0');
    disk_files().open_bytes(path)->read(start);
    return start == converter.magic;
}

/// Beside the capture if its companions are there, since the converter looks nowhere else.
void make_room_to_unpack(const CaptureConverter& converter, const std::string& path,
                         std::optional<TemporaryPath>& room) {
    const auto is_companion = [&](const FolderEntry& entry) {
        return entry.name.ends_with(converter.companion_extension);
    };
    const std::string folder = folder_of(path);
    try {
        if (!converter.companion_extension.empty() &&
            std::ranges::any_of(disk_files().list(folder), is_companion))
            room.emplace(path_from_utf8(folder), converter.binary_extension);
    } catch (const std::system_error&) {
        throw InputError(
            {path},
            fmt::format("It must be unpacked beside its {} file, and that folder cannot be written.",
                        converter.companion_extension),
            "Copy both to another folder.");
    }
    if (!room) room.emplace(converter.binary_extension);
}

void unpack_into(InputStream& stream, const std::string& path) {
    std::ofstream file(path_from_utf8(path), std::ios::binary);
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

/// gfxrecon-convert exits with 0 whatever happens, so only this tells.
struct ConverterLog {
    std::string first_error;
    std::string last_line;
    std::string first_skip;  ///< a block that it does not know
};

ConverterLog read_converter_log(const std::string& path) {
    std::ifstream file(path_from_utf8(path), std::ios::binary);
    ConverterLog log;
    for (std::string line; std::getline(file, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (line.empty()) continue;
        const auto has = [&](const char* words) { return line.find(words) != std::string::npos; };
        log.last_line = repair_utf8(
            line.starts_with("[gfxrecon] ") && has(" - ") ? line.substr(line.find(" - ") + 3) : line);
        if (log.first_error.empty() && (has("] ERROR") || has("] FATAL") || has("Incomplete block")))
            log.first_error = log.last_line;
        if (log.first_skip.empty() && has("Skipping unrecognized")) log.first_skip = log.last_line;
    }
    return log;
}

/// "1.41"; empty if the header does not say.
std::string maker_version(const CaptureConverter& converter, InputStream& stream) {
    const std::string_view header = stream.peek(converter.version_offset + 16);
    if (converter.version_offset == 0 || header.size() <= converter.version_offset) return {};
    const std::string_view text = header.substr(converter.version_offset);
    return std::string(text.substr(0, text.find_first_not_of("0123456789.")));
}

std::string failed_conversion_fix(const CaptureConverter& converter, const std::string& version,
                                  const std::string& said) {
    if (!version.empty() && said.find("version") != std::string::npos) {
        return fmt::format(
            "Put {0} {1} or later first on PATH. Or open it in {0} {1}, choose File > Export As > XML "
            "capture, and give tilecost that file.",
            converter.tool, version);
    }
    return fmt::format(
        "The file may be damaged or cut short: copy or capture it again. If a newer {0} made it{1}, put that "
        "one first on PATH.",
        converter.tool, version.empty() ? "" : " (it says " + version + ")");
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
    const std::string version = maker_version(converter, stream);
    std::optional<TemporaryPath> unpacked;
    if (!in_place) {
        make_room_to_unpack(converter, path, unpacked);
        unpack_into(stream, unpacked->path());
    }
    // Absolute, so that a name with a dash in front is not taken for an option.
    const std::string from = path_to_utf8(absolute(path_from_utf8(unpacked ? unpacked->path() : path)));

    const TemporaryPath text(converter.text_extension);
    const TemporaryPath log_file(".log");
    const std::vector<std::string> command = converter.command(from, text.path());
    const std::string& program = command.front();
    const std::optional<int> status = run_program(command, log_file.path());
    if (!status) {
        throw InputError(
            {stream.name()},
            fmt::format("Reading a {} capture needs {}, which is not on PATH.", converter.tool, program),
            convert_by_hand_text(converter, path, in_place));
    }
    const ConverterLog log = read_converter_log(log_file.path());
    const auto failure = [&](const std::string& said) {
        const std::string exit_status = *status == 0 ? "" : fmt::format(" (exit status {})", *status);
        return InputError(
            {stream.name()},
            fmt::format("{} could not convert it{} and said: \"{}\"", program, exit_status, said),
            failed_conversion_fix(converter, version, said));
    };
    const std::string& complaint = log.first_error.empty() ? log.first_skip : log.first_error;
    if (*status != 0 || !disk_files().exists(text.path()) || disk_files().open(text.path()).peek(1).empty())
        throw failure(complaint.empty() ? log.last_line : complaint);

    InputStream converted = disk_files().open(text.path());
    converted.set_name(stream.name() + " (converted)");
    Frame frame;
    try {
        frame = import_capture(converted, frame_number);
    } catch (const InputError& error) {
        if (!log.first_error.empty()) throw failure(log.first_error);
        if (log.first_skip.empty()) throw;
        throw InputError(
            {}, error.what(),
            fmt::format("{} said \"{}\", so first try a newer {}.", program, log.first_skip, converter.tool));
    }
    if (!log.first_error.empty())
        frame.assumptions.push_back(fmt::format(
            "{} said \"{}\", so the capture may go on after what was read.", program, log.first_error));
    if (!log.first_skip.empty())
        frame.assumptions.push_back(
            fmt::format("{} said \"{}\", so calls may be missing. A newer {} may read them.", program,
                        log.first_skip, converter.tool));
    return frame;
}

bool is_binary_capture(Probe& probe) {
    return probe.stream && converter_for(*probe.stream) != nullptr;
}

}  // namespace

Inputs disk_inputs() {
    const auto convert = [](Probe& probe) {
        return probe.source(import_binary_capture(*probe.stream, probe.path, probe.frame));
    };
    return Inputs(disk_files(), {{is_binary_capture, convert, true}});
}

Inputs disk_inputs_without_converters() {
    const auto refuse = [](Probe& probe) -> std::shared_ptr<const Source> {
        const CaptureConverter& converter = *converter_for(*probe.stream);
        throw InputError(
            {probe.path}, fmt::format("This {} capture must be converted first.", converter.tool),
            convert_by_hand_text(converter, probe.path, converter_can_open(converter, probe.path)));
    };
    return Inputs(disk_files(), {{is_binary_capture, refuse, true}});
}

}  // namespace tilecost
