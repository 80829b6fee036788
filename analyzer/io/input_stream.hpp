#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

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

    InputStream(InputStream&&) noexcept;
    InputStream& operator=(InputStream&&) noexcept;
    ~InputStream();

    /// For messages.
    [[nodiscard]] const std::string& name() const;
    void set_name(std::string name);

    /// Up to `count` of the next bytes, which `read` will still return.
    std::string_view peek(std::size_t count);

    /// Fills `buffer`; less only at the end.
    std::size_t read(std::span<char> buffer);

    /// Refuses a file of more than `limit_bytes`.
    std::string read_all(std::uint64_t limit_bytes);

  private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace tilecost
