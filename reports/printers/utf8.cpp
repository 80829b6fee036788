#include "reports/printers/utf8.hpp"

#include <utf8proc.h>

namespace tilecost {

CodePoint first_code_point(std::string_view text) {
    utf8proc_int32_t value = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   static_cast<utf8proc_ssize_t>(text.size()), &value);
    if (size <= 0) return {};
    return {static_cast<char32_t>(value), static_cast<std::size_t>(size)};
}

std::string repair_utf8(std::string_view text) {
    std::string repaired;
    repaired.reserve(text.size());
    while (!text.empty()) {
        const CodePoint point = first_code_point(text);
        repaired += point.value == CodePoint::replacement ? "\uFFFD" : text.substr(0, point.size_bytes);
        text.remove_prefix(point.size_bytes);
    }
    return repaired;
}

}  // namespace tilecost
