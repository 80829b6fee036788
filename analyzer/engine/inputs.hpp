#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analyzer/io/files.hpp"
#include "analyzer/io/json_document.hpp"
#include "model/scenario/source.hpp"

namespace tilecost {

/// An input whose kind is not yet known.
struct Probe {
    const Files& files;
    std::string path;
    std::optional<std::uint32_t> frame;  ///< `--frame N`: which of a capture's frames, counted from 1
    std::optional<InputStream> stream;   ///< none for a folder
    std::optional<JsonDocument> document;

    [[nodiscard]] const std::string& name() const { return stream ? stream->name() : path; }
    /// Reads the whole stream, the first time. Throws InputError if that is not JSON.
    JsonValue json();
    /// Gives `loaded` this input's name.
    [[nodiscard]] std::shared_ptr<const Source> source(Frame loaded) const;
};

struct SourceKind {
    /// Only peeks at the stream, or asks for `json()`.
    bool (*recognises)(Probe& probe);
    std::shared_ptr<const Source> (*open)(Probe& probe);
    bool has_several_frames = false;
};

/// All that a use case may read. It outlives the sources that it opens.
class Inputs {
  public:
    /// `own_kinds` are tried first: the native program adds the captures that need a converter.
    explicit Inputs(const Files& files, std::vector<SourceKind> own_kinds = {});

    [[nodiscard]] const Files& files() const { return *files_; }
    /// For a look at a file that is no input.
    [[nodiscard]] const Files& unlisted_files() const { return *unlisted_files_; }
    /// Each path that was opened through `files()`, so that no output replaces one.
    [[nodiscard]] const std::vector<std::string>& paths_read() const { return *paths_read_; }

    /// Any supported input, gzipped or not, told by its content; "-" is standard input. While somebody holds
    /// a source, it is not read again. Throws InputError.
    std::shared_ptr<const Source> open(const std::string& path, std::optional<std::uint32_t> frame = {});

  private:
    std::unique_ptr<std::vector<std::string>> paths_read_ = std::make_unique<std::vector<std::string>>();
    std::unique_ptr<const Files> files_;
    const Files* unlisted_files_;
    std::vector<SourceKind> kinds_;
    std::map<std::pair<std::string, std::optional<std::uint32_t>>, std::weak_ptr<const Source>> opened_;
};

struct ExportParts {
    std::shared_ptr<const Source> frame;
    std::string settings_json;  ///< what the game ran with, as its file says it; empty for any other source
};
ExportParts parts_of_export(std::shared_ptr<const Source> source);

/// Use cases write nothing. Their results carry these, for the caller to write whole or not at all.
struct FileToWrite {
    std::string path;
    std::string content;
    bool is_update = false;  ///< it was read in order to be replaced
};

template <class Report>
struct WithFiles {
    Report report;
    std::vector<FileToWrite> files;
};

}  // namespace tilecost
