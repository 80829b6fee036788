#include "analyzer/io/input_stream.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <new>
#include <vector>

#include "model/base/input_error.hpp"
#include "model/base/limits.hpp"

namespace tilecost {
namespace {

constexpr std::size_t read_block_bytes = std::size_t{1} << 16U;
constexpr std::string_view gzip_magic = "\x1F\x8B";

class BytesInMemory : public ByteSource {
  public:
    explicit BytesInMemory(std::shared_ptr<const std::string> content) : content_(std::move(content)) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = content_->copy(buffer.data(), buffer.size(), used_);
        used_ += count;
        return count;
    }

  private:
    std::shared_ptr<const std::string> content_;
    std::size_t used_ = 0;
};

class GunzippedBytes : public ByteSource {
  public:
    /// `packed` has been read up to the end of `gzip_magic`.
    GunzippedBytes(std::string name, std::unique_ptr<ByteSource> packed)
        : name_(std::move(name)), packed_(std::move(packed)) {
        constexpr int with_gzip_header = 16;
        if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
        offer(gzip_magic.copy(block_.data(), gzip_magic.size()));
    }
    GunzippedBytes(const GunzippedBytes&) = delete;
    GunzippedBytes& operator=(const GunzippedBytes&) = delete;
    ~GunzippedBytes() override { inflateEnd(&stream_); }

    std::size_t read(std::span<char> buffer) override {
        std::size_t count = 0;
        while (count < buffer.size() && has_more()) {
            const std::size_t room = std::min(buffer.size() - count, std::size_t{1} << 30U);
            stream_.next_out = reinterpret_cast<Bytef*>(buffer.data() + count);
            stream_.avail_out = static_cast<uInt>(room);
            const int status = inflate(&stream_, Z_NO_FLUSH);
            count += room - stream_.avail_out;
            if (status == Z_MEM_ERROR) throw std::bad_alloc();
            if (status != Z_OK && status != Z_STREAM_END) {
                throw InputError(
                    {name_},
                    status == Z_BUF_ERROR ? "The gzip archive is cut short." : "The gzip archive is corrupt.",
                    "Copy or compress the file again.");
            }
            is_between_members_ = status == Z_STREAM_END;
            if (is_between_members_) inflateReset(&stream_);
        }
        return count;
    }

  private:
    void offer(std::size_t count) {
        stream_.next_in = reinterpret_cast<Bytef*>(block_.data());
        stream_.avail_in = static_cast<uInt>(count);
    }

    /// Archives may be joined end to end. As gzip does, this ignores padding after the last.
    bool has_more() {
        if (stream_.avail_in == 0) offer(packed_->read(block_));
        return !is_between_members_ || (stream_.avail_in > 0 && *stream_.next_in == gzip_magic.front());
    }

    std::string name_;
    std::unique_ptr<ByteSource> packed_;
    std::vector<char> block_ = std::vector<char>(read_block_bytes);
    z_stream stream_{};
    bool is_between_members_ = false;
};

}  // namespace

std::unique_ptr<ByteSource> bytes_in_memory(std::shared_ptr<const std::string> content) {
    return std::make_unique<BytesInMemory>(std::move(content));
}

InputStream::InputStream(std::string name, std::unique_ptr<ByteSource> stored)
    : name_(std::move(name)), source_(std::move(stored)) {
    if (peek(gzip_magic.size()) != gzip_magic) return;
    ahead_.clear();
    source_ = std::make_unique<GunzippedBytes>(name_, std::move(source_));
}

InputStream InputStream::from_memory(std::string name, std::string content) {
    return {std::move(name), bytes_in_memory(std::make_shared<const std::string>(std::move(content)))};
}

std::size_t InputStream::fetch(std::span<char> buffer) {
    if (!source_ || buffer.empty()) return 0;
    const std::size_t count = source_->read(buffer);
    if (count < buffer.size()) source_.reset();
    fetched_bytes_ += count;
    if (fetched_bytes_ > limits::capture_bytes) {
        throw InputError(
            {name_}, fmt::format("It unpacks to more than the limit of {} GB.", limits::capture_bytes >> 30U),
            "Capture fewer frames.");
    }
    return count;
}

std::string_view InputStream::peek(std::size_t count) {
    if (const std::size_t known = ahead_.size(); known - ahead_used_ < count) {
        ahead_.resize(ahead_used_ + count);
        ahead_.resize(known + fetch(std::span(ahead_).subspan(known)));
    }
    return std::string_view(ahead_).substr(ahead_used_, count);
}

std::size_t InputStream::read(std::span<char> buffer) {
    const std::size_t copied = ahead_.copy(buffer.data(), buffer.size(), ahead_used_);
    ahead_used_ += copied;
    return copied + fetch(buffer.subspan(copied));
}

std::string InputStream::read_all(std::uint64_t limit_bytes) {
    std::string content;
    for (bool has_more = true; has_more;) {
        const std::size_t known = content.size();
        // Most files are small, and a project has thousands.
        const std::size_t block = std::clamp(known, std::size_t{4096}, read_block_bytes);
        content.resize(known + block);
        content.resize(known + read(std::span(content).subspan(known)));
        has_more = content.size() == known + block;
        if (content.size() > limit_bytes) {
            throw InputError({name()},
                             fmt::format("It holds more than the limit of {} MB.", limit_bytes >> 20U),
                             "Check that it is the right file, or split it.");
        }
    }
    return content;
}

}  // namespace tilecost
