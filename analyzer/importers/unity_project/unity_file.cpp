#include "analyzer/importers/unity_project/unity_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "analyzer/importers/unity_project/project_limits.hpp"
#include "analyzer/io/json_document.hpp"

namespace tilecost::unity {
namespace {

constexpr std::string_view header_start = "--- !u!";

void refuse_if_conflict_marker(std::string_view line, std::uint32_t number, const std::string& shown) {
    if (!line.starts_with("<<<<<<< ") && !line.starts_with(">>>>>>> ")) return;
    throw InputError({shown, {number, 0}}, "This file has a merge conflict that was not resolved.",
                     "Resolve the conflict, and remove its <<<<<<<, ======= and >>>>>>> lines.");
}

void refuse_if_lfs_pointer(std::string_view start, const std::string& shown) {
    if (!start.starts_with("version https://git-lfs")) return;
    throw InputError({shown, {1, 0}}, "This is a Git LFS pointer, not the file itself.",
                     "Run \"git lfs pull\". In CI, check out with LFS turned on.");
}

void refuse_unless_text(std::string_view start, const std::string& shown) {
    refuse_if_lfs_pointer(start, shown);
    if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
        throw InputError({shown, {1, 0}}, "This file is in UTF-16, and Unity's files are in UTF-8.",
                         "Save it as UTF-8, or restore it from version control.");
    }
    if (start.substr(0, 256).find('\0') != std::string_view::npos) {
        throw InputError(
            {shown, {1, 0}}, "This file is in Unity's binary serialization, which tilecost cannot read.",
            "In Unity, set Project Settings > Editor > Asset Serialization > Mode to Force Text.");
    }
}

std::optional<Document> document_from_header(std::string_view line) {
    Document document;
    std::int32_t class_number = 0;
    const char* const end = line.data() + line.size();
    const auto after_class = std::from_chars(line.data() + header_start.size(), end, class_number);
    if (after_class.ec != std::errc{} || !std::string_view(after_class.ptr, end).starts_with(" &")) return {};
    const auto after_id = std::from_chars(after_class.ptr + 2, end, document.id);
    if (after_id.ec != std::errc{}) return {};
    document.class_id = static_cast<ClassId>(class_number);
    document.stripped = std::string_view(after_id.ptr, end).starts_with(" stripped");
    return document;
}

bool bears_on_frame(const Document& document) {
    switch (document.class_id) {
        case ClassId::GameObject:
        case ClassId::Transform:
        case ClassId::RectTransform:
        case ClassId::Camera:
        case ClassId::Light:
        case ClassId::RenderSettings:
        case ClassId::LightmapSettings:
        case ClassId::ReflectionProbe:
        case ClassId::PrefabInstance: return true;
        default: return document.stripped || document.script->role == ScriptRole::Component;
    }
}

/// An object that is cut at a line's end is still YAML, and its later settings would pass for defaults.
struct ObjectEnding {
    /// An early key of one class, which shows that Unity wrote the object in full.
    std::string_view early_key;
    /// Keys that follow the settings that matter. Every version of Unity writes at least one.
    std::array<std::string_view, 4> late_keys;
};

constexpr auto object_endings = std::to_array<ObjectEnding>({
    // Any script's object, a prefab instance, the URP Asset, a renderer, a Camera, and its additional data.
    {"m_EditorHideFlags", {"m_Script"}},
    {"m_Modification", {"m_SourcePrefab", "m_ParentPrefab"}},
    {"k_AssetPreviousVersion",
     {"m_ColorGradingMode", "m_ColorGradingLutSize", "m_ShadowType", "m_VolumeProfile"}},
    {"m_RendererDataList", {"m_VolumeProfile", "m_Textures", "m_ShadowCascades"}},
    {"m_SupportsTerrainHoles", {"m_ShadowType", "m_ShadowAtlasResolution", "m_VolumeProfile", "m_Textures"}},
    {"debugReplacementPS", {"m_AccurateGbufferNormals", "m_IntermediateTextureMode", "m_PostProcessData"}},
    {"m_projectionMatrixMode", {"m_OcclusionCulling", "m_StereoSeparation"}},
    {"m_VolumeFrameworkUpdateModeOption", {"m_RequiresColorTexture", "m_Version"}},
    // Project Settings: Quality, Graphics and Player.
    {"pixelLightCount", {"m_PerPlatformDefaultQuality"}},
    {"m_DeferredReflections", {"m_LightsUseLinearIntensity", "m_RenderPipelineGlobalSettingsMap"}},
    {"AndroidProfiler", {"m_BuildTargetGraphicsAPIs"}},
});

bool lacks_its_ending(std::string_view object) {
    const auto has = [&](std::string_view key) {
        return !key.empty() && object.find("  " + std::string(key) + ':') != std::string_view::npos;
    };
    return std::ranges::any_of(object_endings, [&](const ObjectEnding& ending) {
        return has(ending.early_key) && std::ranges::none_of(ending.late_keys, has);
    });
}

}  // namespace

/// Reads in pieces, so that the documents that are skipped never take memory.
class UnityFile::Splitter {
  public:
    explicit Splitter(UnityFile& file) : file_(file) {}

    void split(ByteSource& bytes) {
        std::uint64_t total_bytes = 0;
        std::size_t piece_bytes = std::size_t{16} << 10U;
        for (bool more = true; more; piece_bytes = std::min(piece_bytes * 4, std::size_t{1} << 20U)) {
            const std::size_t held = buffer_.size();
            buffer_.resize(held + piece_bytes);
            const std::size_t count = bytes.read({buffer_.data() + held, piece_bytes});
            buffer_.resize(held + count);
            more = count == piece_bytes;
            if (total_bytes == 0) start();
            if ((total_bytes += count) > limits::file_bytes) {
                throw InputError(
                    {file_.shown_, {}},
                    fmt::format("This file is over {} MiB, which is the limit.", limits::file_bytes >> 20U),
                    "Split the scene, or move large objects into prefabs.");
            }
            take_lines(held);
        }
        finish();
    }

  private:
    void start() {
        if (buffer_.starts_with(byte_order_mark)) buffer_.erase(0, byte_order_mark.size());
        refuse_unless_text(buffer_, file_.shown_);
    }

    void take_lines(std::size_t searched) {
        const std::string_view text = buffer_;
        for (std::size_t end = text.find('\n', searched); end != std::string_view::npos;
             end = text.find('\n', line_start_)) {
            if (text[line_start_] != ' ') take_line(text.substr(line_start_, end - line_start_));
            line_start_ = end + 1;
            ++line_;
        }
        buffer_.erase(0, body_start_);
        line_start_ -= std::exchange(body_start_, 0);
    }

    void take_line(std::string_view line) {
        refuse_if_conflict_marker(line, line_, file_.shown_);
        if (!line.starts_with(header_start)) return;
        end_document(line_start_);
        open_ = document_from_header(line);
        if (!open_) file_.refuse_as_cut(line_, "this object's header is not whole");
        open_->line = line_;
        body_start_ = line_start_ + line.size() + 1;
    }

    void end_document(std::size_t end) {
        if (!open_) return;
        Document& document = *open_;
        const std::string_view text = std::string_view(buffer_).substr(body_start_, end - body_start_);
        if (document.class_id == ClassId::MonoBehaviour) {
            document.script = &script_with_guid(reference_after(text, text.find("m_Script:")).guid);
        }
        if (document.class_id == ClassId::GameObject && !document.stripped) {
            last_game_object_ = document.id;
        }
        if (file_.use_ != FileUse::Asset && !bears_on_frame(document)) {
            skipped_ids_.push_back(document.id);
        } else if (file_.index_.emplace(without_sign(document.id), file_.documents_.size()).second) {
            document.text = text;
            file_.documents_.push_back(std::move(document));
        }
    }

    void finish() {
        const std::string_view last_line = std::string_view(buffer_).substr(line_start_);
        refuse_if_conflict_marker(last_line, line_, file_.shown_);
        if (!open_ && line_ == 1 && last_line.empty()) file_.refuse_as_cut(1, "it is empty");
        if (!open_) {
            throw InputError({file_.shown_, {1, 0}},
                             "This file has no Unity object: no line starts with \"--- !u!\".",
                             "It was cut short or replaced. Restore it from version control.");
        }
        // Unity ends every line. An editor may drop the last line end, which a closing bracket makes
        // harmless.
        const std::size_t last = last_line.find_last_not_of(" \t\r");
        if (last != std::string_view::npos && last_line[last] != '}' && last_line[last] != ']') {
            file_.refuse_as_cut(line_, "its last line has no line end");
        }
        if (last_line.empty()) --line_;
        const std::string_view text = std::string_view(buffer_).substr(body_start_);
        // A large one, such as a mesh, is not parsed just for this.
        if (text.size() < std::size_t{1} << 20U) {
            const YamlNode last_object = parse_yaml(text, file_.shown_, open_->line + 1);
            if (last_object.children.empty() || last_object.children.front().children.empty()) {
                file_.refuse_as_cut(line_, "its last object has no fields");
            }
        }
        const std::int64_t last_id = open_->id;
        const bool is_stripped = open_->stripped;
        end_document(buffer_.size());
        if (!is_stripped && file_.find(last_id) != nullptr && lacks_its_ending(text)) {
            file_.refuse_as_cut(line_, "its last object lacks its later fields");
        }
        check_last_game_object();
        for (const Document& document : file_.documents_) check_relatives(document, last_id);
    }

    /// A file that is cut at a line's end is still YAML, but it names objects that are gone.
    void check_last_game_object() const {
        const Document* object = file_.find(last_game_object_);
        if (object == nullptr) return;
        const auto fields = file_.parse(*object);
        for (const YamlNode& item : (*fields)["m_Component"].children) {
            const std::int64_t id = item.children.empty() ? 0 : reference_of(item.children.front()).id;
            if (id != 0 && file_.find(id) == nullptr &&
                std::ranges::find(skipped_ids_, id) == skipped_ids_.end()) {
                file_.refuse_as_cut(line_,
                                    fmt::format("the object on line {} lacks a component", object->line));
            }
        }
    }

    /// A bad merge can lose a relative too, and Unity carries on. A cut loses those that come last: by id in
    /// a scene, and in a prefab by their order under their parent.
    void check_relatives(const Document& document, std::int64_t last_id) const {
        if (document.class_id != ClassId::Transform && document.class_id != ClassId::RectTransform) return;
        constexpr std::string_view reference = "{fileID: ";
        std::string_view text = document.text;
        text.remove_prefix(std::min(text.find("m_Children:"), text.size()));
        const bool is_scene = file_.use_ == FileUse::Scene;
        std::size_t at = is_scene ? text.find(reference) : text.rfind(reference, text.find("m_Father:"));
        for (; at != std::string_view::npos; at = text.find(reference, at + 1)) {
            std::int64_t id = 0;
            std::from_chars(text.data() + at + reference.size(), text.data() + text.size(), id);
            if (id == 0 || (is_scene && id < last_id) || file_.find(id) != nullptr) continue;
            file_.refuse_as_cut(
                line_, fmt::format("the object on line {} lacks its parent or a child", document.line));
        }
    }

    UnityFile& file_;
    std::string buffer_;
    std::size_t body_start_ = 0;
    std::size_t line_start_ = 0;
    std::uint32_t line_ = 1;
    std::optional<Document> open_;
    std::int64_t last_game_object_ = 0;
    std::vector<std::int64_t> skipped_ids_;
};

UnityFile::UnityFile(ByteSource& bytes, std::string path, std::string shown, FileUse use)
    : path_(std::move(path)), shown_(std::move(shown)), use_(use) {
    Splitter(*this).split(bytes);
}

const Document* UnityFile::find(std::int64_t id) const {
    const auto found = index_.find(without_sign(id));
    return found == index_.end() ? nullptr : &documents_[found->second];
}

std::shared_ptr<const YamlNode> UnityFile::parse(const Document& document) const {
    if (document.parsed) return document.parsed;
    YamlNode root = parse_yaml(document.text, shown_, document.line + 1);
    if (root.kind != YamlKind::Map || root.children.size() != 1) {
        throw InputError({shown_, root.children.size() > 1 ? root.children[1].key_start : root.start},
                         "This line is not indented under its object.",
                         "Mend the line, or restore the file from version control.");
    }
    auto fields = std::make_shared<const YamlNode>(std::move(root.children.front()));
    if (use_ != FileUse::Scene && document.class_id != ClassId::PrefabInstance) document.parsed = fields;
    return fields;
}

void UnityFile::refuse_as_cut(std::uint32_t line, std::string_view evidence) const {
    throw InputError({shown_, {line, 0}}, fmt::format("This file is cut short: {}.", evidence),
                     "Restore it from version control, or save it again in Unity.");
}

void refuse_pointer_or_conflict(std::string_view text, const std::string& shown) {
    refuse_if_lfs_pointer(text, shown);
    for (std::uint32_t line = 1; !text.empty(); ++line) {
        refuse_if_conflict_marker(text, line, shown);
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
}

}  // namespace tilecost::unity
