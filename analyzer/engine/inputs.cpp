#include "analyzer/engine/inputs.hpp"

#include <fmt/format.h>

#include <array>

#include "analyzer/engine/project_source.hpp"
#include "analyzer/importers/capture/import_capture.hpp"
#include "analyzer/importers/frame_file/frame_file.hpp"
#include "analyzer/importers/settings_file/settings_file.hpp"
#include "analyzer/importers/unity_viewer/viewer_json.hpp"
#include "model/scenario/derivation.hpp"

namespace tilecost {
namespace {

class ListingFiles : public Files {
  public:
    ListingFiles(const Files& files, std::vector<std::string>& opened) : files_(files), opened_(opened) {}

    [[nodiscard]] std::unique_ptr<ByteSource> open_bytes(const std::string& path) const override {
        opened_.push_back(path);
        return files_.open_bytes(path);
    }
    [[nodiscard]] std::vector<FolderEntry> list(const std::string& folder) const override {
        return files_.list(folder);
    }
    [[nodiscard]] FileKind kind(const std::string& path) const override { return files_.kind(path); }
    [[nodiscard]] std::optional<std::string> resolve(const std::string& path) const override {
        return files_.resolve(path);
    }

  private:
    const Files& files_;
    std::vector<std::string>& opened_;
};

/// A frame whose file also says which settings it ran with.
class ExportSource : public Source {
  public:
    ExportSource(std::shared_ptr<const Source> frame, JsonValue settings)
        : parts_{std::move(frame), settings.json()} {
        try {
            ran_with_ = std::make_shared<const urp::SourcedSettings>(read_settings(settings));
        } catch (const InputError& error) {
            // A newer URP may have a value that the table lacks. The frame itself is still whole.
            const std::string message = error.what();
            why_not_ = "The settings that it ran with are left out. " + message.substr(0, message.find('\n'));
        }
    }

    [[nodiscard]] const ExportParts& parts() const { return parts_; }
    [[nodiscard]] std::string name() const override { return parts_.frame->name(); }

    [[nodiscard]] Built build(const Overrides& overrides) const override {
        Built built = parts_.frame->build(overrides);
        built.ran_with = ran_with_;
        if (!ran_with_) built.frame.assumptions.push_back(why_not_);
        return built;
    }

  private:
    ExportParts parts_;
    std::shared_ptr<const urp::SourcedSettings> ran_with_;
    std::string why_not_;
};

/// Text that is nearly JSON, or in a merge conflict, is left to the parser, which can say what is wrong.
void refuse_foreign_file(InputStream& stream) {
    const std::string_view start = stream.peek(256);
    if (start.starts_with("%YAML")) {
        throw InputError({stream.name()},
                         "This is one of a Unity project's files, and a frame depends on many.",
                         "Name the project's folder. --scene and --quality then pick the frame.");
    }
    const bool is_binary = start.find('\0') != std::string_view::npos && !starts_as_utf16(start);
    const bool is_markup = start.starts_with('<') && !start.starts_with("<<<<<<<");
    if (!is_binary && !is_markup) return;
    throw InputError({stream.name()},
                     start.starts_with("PK") ? "This is a zip archive or a workbook, not a frame."
                                             : "This is not a kind of file that tilecost reads.",
                     "Give it a Unity project's folder, a frame file, Unity's Render Graph Viewer JSON, or a "
                     "capture from RenderDoc "
                     "(.rdc, .xml) or GFXReconstruct (.gfxr, .json, .jsonl).");
}

/// Else the message would be about an unknown key.
void refuse_other_json(JsonValue root) {
    if (!root.is_object() || root.find("passes") || root.find("graphs")) return;
    const auto refuse_if_it_has = [&](const char* key, const char* kind, const char* fix) {
        if (root.find(key))
            throw InputError({root.file()}, fmt::format("This is {}, not a frame.", kind), fix);
    };
    refuse_if_it_has("after", "a report", "Give the frame or capture that it was made from.");
    refuse_if_it_has("budgets", "a budget file", "Give it to `tilecost check --budget`.");
    refuse_if_it_has("traceEvents", "a timing trace", "From RenderDoc, export the capture as XML.");
    refuse_if_it_has("entries", "a baseline", "`tilecost check` reads it where a budget file names it.");
}

std::shared_ptr<const Source> open_settings_file(Probe& probe) {
    const JsonValue root = probe.json();
    Derivation start{read_settings(root)};
    std::string& name = start.source.settings.name;
    if (name.empty()) name = frame_name_from_file(root.file());
    return source_of(std::move(start));
}

std::shared_ptr<const Source> open_frame_file(Probe& probe) {
    std::shared_ptr<const Source> frame = probe.source(read_frame(probe.json()));
    const std::optional<JsonValue> settings = probe.json().find("settings");
    return settings ? std::make_shared<ExportSource>(std::move(frame), *settings) : frame;
}

/// The last takes whatever is left.
constexpr auto source_kinds = std::to_array<SourceKind>({
    {[](Probe& probe) { return !probe.stream; },
     [](Probe& probe) -> std::shared_ptr<const Source> {
         return std::make_shared<ProjectSource>(probe.files, probe.path);
     }},
    {[](Probe& probe) { return is_text_capture(*probe.stream); },
     [](Probe& probe) { return probe.source(import_capture(*probe.stream, probe.frame)); }, true},
    {[](Probe& probe) { return is_viewer_json(probe.json()); },
     [](Probe& probe) { return probe.source(read_viewer_json(probe.json())); }},
    {[](Probe& probe) { return is_settings_file(probe.json()); }, open_settings_file},
    {[](Probe& /*probe*/) { return true; }, open_frame_file},
});

}  // namespace

ExportParts parts_of_export(std::shared_ptr<const Source> source) {
    const auto* exported = dynamic_cast<const ExportSource*>(source.get());
    return exported != nullptr ? exported->parts() : ExportParts{std::move(source)};
}

JsonValue Probe::json() {
    if (!document) {
        refuse_foreign_file(*stream);
        document = JsonDocument::read(*stream);
        refuse_other_json(document->root());
    }
    return document->root();
}

std::shared_ptr<const Source> Probe::source(Frame loaded) const {
    loaded.file = name();
    if (loaded.name.empty()) loaded.name = frame_name_from_file(loaded.file);
    return source_of(std::move(loaded));
}

Inputs::Inputs(const Files& files, std::vector<SourceKind> own_kinds)
    : files_(std::make_unique<ListingFiles>(files, *paths_read_)),
      unlisted_files_(&files),
      kinds_(std::move(own_kinds)) {
    kinds_.insert(kinds_.end(), source_kinds.begin(), source_kinds.end());
}

std::shared_ptr<const Source> Inputs::open(const std::string& path, std::optional<std::uint32_t> frame) {
    std::weak_ptr<const Source>& known = opened_[{path, frame}];
    if (auto source = known.lock()) return source;
    Probe probe{files(), path, frame};
    if (path == "-" || files().kind(path) != FileKind::Folder) probe.stream = files().open(path);
    auto kind = kinds_.begin();
    while (!kind->recognises(probe)) ++kind;
    if (!kind->has_several_frames && frame.value_or(1) != 1) {
        throw InputError({probe.name()}, fmt::format("There is no frame {}: it holds one frame.", *frame),
                         "Leave out --frame, which is for captures of several frames.");
    }
    auto source = kind->open(probe);
    known = source;
    return source;
}

}  // namespace tilecost
