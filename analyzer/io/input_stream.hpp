#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tilecost {

/// A file's bytes as they are stored.
class ByteSource {
  public:
    virtual ~ByteSource() = default;
    /// Fills `buffer`; less only at the end. Throws InputError.
    virtual std::size_t read(std::span<char> buffer) = 0;
};

std::unique_ptr<ByteSource> bytes_in_memory(std::shared_ptr<const std::string> content);

/// A file's bytes, unpacked if it is gzipped. Every failure is an InputError: a cut or corrupt archive, more
/// than `limits::capture_bytes`.
class InputStream {
  public:
    InputStream(std::string name, std::unique_ptr<ByteSource> stored);
    static InputStream from_memory(std::string name, std::string content);

    /// For messages.
    [[nodiscard]] const std::string& name() const { return name_; }
    void set_name(std::string name) { name_ = std::move(name); }

    /// Up to `count` of the next bytes, which `read` will still return.
    std::string_view peek(std::size_t count);

    /// Fills `buffer`; less only at the end.
    std::size_t read(std::span<char> buffer);

    /// Refuses a file of more than `limit_bytes`.
    std::string read_all(std::uint64_t limit_bytes);

  private:
    std::size_t fetch(std::span<char> buffer);

    std::string name_;
    std::unique_ptr<ByteSource> source_;  ///< null from its end on
    std::string ahead_;                   ///< fetched, and from `ahead_used_` on not yet read
    std::size_t ahead_used_ = 0;
    std::uint64_t fetched_bytes_ = 0;
};

}  // namespace tilecost
