#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/io/input_stream.hpp"

namespace tilecost {

enum class FileKind : std::uint8_t { Missing, File, Folder, Link };

struct FolderEntry {
    std::string name;
    FileKind kind = FileKind::File;  ///< a link is not followed
    bool operator==(const FolderEntry&) const = default;
};

/// All that tilecost reads comes through this: the disk, or memory in tests and benchmarks.
/// Paths are UTF-8, absolute or from the working folder. A failure is an InputError that names the path.
class Files {
  public:
    virtual ~Files() = default;

    /// The bytes as they are stored, with no buffer: the cheap way to the start of each of many files.
    [[nodiscard]] virtual std::unique_ptr<ByteSource> open_bytes(const std::string& path) const = 0;
    /// Sorted by name, so that results do not depend on the machine.
    [[nodiscard]] virtual std::vector<FolderEntry> list(const std::string& folder) const = 0;
    /// Of what `path` leads to, so never `Link`. A broken link, or a loop of links, is `Missing`.
    [[nodiscard]] virtual FileKind kind(const std::string& path) const = 0;
    /// The absolute path with no link, "." or ".." in it; none where `kind` is `Missing`.
    [[nodiscard]] virtual std::optional<std::string> resolve(const std::string& path) const = 0;

    /// Unpacked if it is gzipped. "-" is standard input, where there is one.
    [[nodiscard]] InputStream open(const std::string& path) const;
    [[nodiscard]] bool exists(const std::string& path) const { return kind(path) != FileKind::Missing; }
    /// From the working folder, by its words alone: `path` need not exist.
    [[nodiscard]] std::string absolute(const std::string& path) const;
};

/// The message of every implementation of Files. `error` is a value of errno.
[[noreturn]] void refuse_unreadable(const std::string& path, int error);

/// The working folder is "/".
class MemoryFiles : public Files {
  public:
    MemoryFiles();
    /// Each makes the folders above `path`, and replaces what was there.
    MemoryFiles& add(const std::string& path, std::string content);
    MemoryFiles& add_folder(const std::string& path);
    MemoryFiles& add_link(const std::string& path, std::string target);
    void remove(const std::string& path);

    [[nodiscard]] std::unique_ptr<ByteSource> open_bytes(const std::string& path) const override;
    [[nodiscard]] std::vector<FolderEntry> list(const std::string& folder) const override;
    [[nodiscard]] FileKind kind(const std::string& path) const override;
    [[nodiscard]] std::optional<std::string> resolve(const std::string& path) const override;

  private:
    struct Node {
        FileKind kind = FileKind::Folder;
        std::shared_ptr<const std::string> content;  ///< a file's bytes, or a link's target
        std::map<std::string, FileKind> entries;
    };
    MemoryFiles& put(const std::string& path, FileKind kind, std::string content);
    [[nodiscard]] const Node& node_at(const std::string& path, FileKind wanted) const;

    std::map<std::string, Node> nodes_;  ///< by absolute path
};

}  // namespace tilecost
