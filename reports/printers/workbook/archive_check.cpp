#include "reports/printers/workbook/book.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string_view>
#include <vector>

namespace tilecost::xlsx {
namespace {

using Chunk = std::vector<unsigned char>;

/// Reads the archive's parts one after the other, and holds only the two ends of each.
class PartReader {
  public:
    explicit PartReader(std::FILE* file) : file_(file) {}

    /// The next bytes, which are fewer at the file's end.
    std::string take(std::size_t count) {
        std::string bytes;
        while (bytes.size() < count && refill()) {
            bytes += static_cast<char>(*stream_.next_in++);
            --stream_.avail_in;
        }
        return bytes;
    }

    /// Whether the deflated XML that comes next ends by closing its root.
    bool part_is_whole() {
        constexpr std::size_t kept = 200;
        if (inflateInit2(&stream_, -MAX_WBITS) != Z_OK) return false;
        std::string head;
        std::string tail;
        int status = Z_OK;
        while (status == Z_OK && refill()) {
            stream_.next_out = output_.data();
            stream_.avail_out = static_cast<uInt>(output_.size());
            status = inflate(&stream_, Z_NO_FLUSH);
            const std::string_view text(reinterpret_cast<const char*>(output_.data()),
                                        output_.size() - stream_.avail_out);
            if (head.size() < kept) head += text.substr(0, kept);
            tail = tail.substr(tail.size() - std::min(tail.size(), kept));
            tail += text.substr(text.size() - std::min(text.size(), kept));
        }
        inflateEnd(&stream_);
        const std::size_t root = head.find('<', 1);
        if (status != Z_STREAM_END || root == std::string::npos) return false;
        const std::string name = head.substr(root + 1, head.find_first_of(" >", root) - root - 1);
        return tail.substr(0, tail.rfind('>') + 1).ends_with("</" + name + ">");
    }

  private:
    bool refill() {
        if (stream_.avail_in > 0) return true;
        stream_.next_in = input_.data();
        stream_.avail_in = static_cast<uInt>(std::fread(input_.data(), 1, input_.size(), file_));
        return stream_.avail_in > 0;
    }

    std::FILE* file_;
    z_stream stream_{};
    Chunk input_ = Chunk(1 << 16);
    Chunk output_ = Chunk(1 << 16);
};

std::size_t two_byte_number(std::string_view bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes[at]) +
           std::size_t{256} * static_cast<unsigned char>(bytes[at + 1]);
}

}  // namespace

bool every_part_is_whole(const std::string& path) {
    constexpr std::size_t header_bytes = 30;
    constexpr std::size_t name_size_at = 26;
    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"), close);
    if (!file) return false;
    PartReader reader(file.get());
    for (;;) {
        const std::string header = reader.take(header_bytes);
        if (header.size() < header_bytes) return false;
        // The archive's directory follows the last part.
        if (!header.starts_with("PK\3\4")) return header.starts_with("PK\1\2");
        reader.take(two_byte_number(header, name_size_at) + two_byte_number(header, name_size_at + 2));
        if (!reader.part_is_whole()) return false;
    }
}

}  // namespace tilecost::xlsx
