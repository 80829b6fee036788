#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "analyzer/io/files.hpp"

namespace tilecost::unity {

enum class AssetKind : std::uint8_t { Asset, Prefab, Scene, Script, RenderTexture, Model };

/// A project's files, by path and by GUID. Paths are from the project's top. Folders are listed once, and a
/// .meta file is read only while a GUID of its kind is being looked for.
class ProjectTree {
  public:
    ProjectTree(const Files& files, std::string folder);
    /// One of the manifest's "file:" folders, which may lie outside the project.
    void add_package_folder(const std::string& path);

    /// The path that the user would type.
    [[nodiscard]] std::string shown(const std::string& path) const;
    /// What `shown` puts before a path.
    [[nodiscard]] const std::string& shown_prefix() const { return shown_prefix_; }
    [[nodiscard]] bool has(const std::string& path) const;
    /// Refuses a link that leads out of the project, or in a loop.
    [[nodiscard]] std::unique_ptr<ByteSource> open(const std::string& path) const;
    [[nodiscard]] std::string read(const std::string& path, std::uint64_t limit_bytes) const;
    [[nodiscard]] std::string read_start(const std::string& path, std::size_t size_bytes) const;

    /// Among the team's own files, and else in Library/PackageCache.
    std::optional<std::string> find(const std::string& guid, AssetKind kind);
    std::optional<std::string> find_own(const std::string& guid, AssetKind kind);
    /// The team's own files of this kind, in the order of their paths.
    const std::vector<std::string>& all(AssetKind kind);
    /// A sentence for each link that was not followed.
    const std::vector<std::string>& skipped_links();

    /// False for a file of a package that is downloaded, or kept outside the project.
    static bool is_editable(std::string_view path);

  private:
    struct Shelf {
        std::vector<std::string> assets;
        std::vector<std::string> described;  ///< those with a .meta file, which may outlive its asset
        std::size_t read_count = 0;
        std::unordered_map<std::string, std::size_t> by_guid;
        std::vector<std::pair<std::string, std::string>> unreadable;  ///< a .meta file, and its start
    };
    using Shelves = std::array<Shelf, 6>;

    Shelves& own();
    void walk(const std::string& path, const std::string& real, std::size_t depth, Shelves& shelves);
    void follow_link(const std::string& path, std::size_t depth, Shelves& shelves);
    std::optional<std::string> find_on(Shelf& shelf, const std::string& guid, AssetKind kind);
    [[nodiscard]] bool is_inside(const std::string& real) const;

    const Files& files_;
    std::string folder_;
    std::string shown_prefix_;
    std::vector<std::string> real_roots_;
    std::vector<std::string> package_folders_;
    std::optional<Shelves> own_;
    std::optional<Shelves> cached_;
    std::set<std::string> walked_;
    std::vector<std::string> skipped_links_;
};

}  // namespace tilecost::unity
