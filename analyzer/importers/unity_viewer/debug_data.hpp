#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/io/json_document.hpp"
#include "model/frame/frame.hpp"

// One camera's DebugData as plain values, checked, with no declaration inferred yet.
namespace tilecost::unity_viewer {

/// A position in `CameraData::resources`.
enum class RecordedId : std::uint32_t {};

struct RecordedResource {
    Resource resource;  ///< its name may repeat, and its format may be None
    std::optional<std::int64_t> unknown_format;
    bool memoryless = false;
};

struct RecordedPass {
    Pass pass;  ///< without uses
    bool culled = false;
    /// In Unity's order, with repeats. A plain write's implied read is not among them.
    std::vector<RecordedId> reads;
    std::vector<RecordedId> writes;
    std::vector<RecordedId> fetches;
    std::vector<RecordedId> globals;
    Extent size;  ///< of its attachments; zero without any
    bool has_depth = false;
};

struct RecordedAttachment {
    std::string name;
    Range range;
    LoadAction load{};
    StoreAction store{};
    Position position;
    RecordedId texture{};  ///< the likeliest of that name
};

struct NativePass {
    std::vector<std::size_t> members;  ///< the live ones
    std::uint32_t subpasses = 0;
    std::vector<RecordedAttachment> attachments;
    BreakReason break_reason = BreakReason::Captured;
};

struct CameraData {
    std::string name;
    Table<RecordedId, RecordedResource> resources;  ///< textures first
    std::vector<RecordedPass> passes;
    std::vector<NativePass> native_passes;
};

/// Of either root. A camera that had not rendered has no passes. Throws InputError.
std::vector<CameraData> read_cameras(JsonValue root);

/// A frame of this one camera, with declarations that explain what Unity recorded, and that record as
/// `captured`. Each resource has the id of its handle, used or not, and keeps its recorded name and format.
Frame infer_declarations(const CameraData& camera);

}  // namespace tilecost::unity_viewer
