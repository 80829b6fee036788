#include "analyzer/io/unicode_forms.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace tilecost {
namespace {

std::string in_unicode_form(std::string_view text, decltype(&utf8proc_NFKC) convert) {
    const std::string terminated(text);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
        convert(reinterpret_cast<const utf8proc_uint8_t*>(terminated.c_str())), &std::free);
    return result ? reinterpret_cast<const char*>(result.get()) : terminated;
}

}  // namespace

std::string in_plain_characters(std::string_view text) {
    return in_unicode_form(text, utf8proc_NFKC);
}

std::string case_folded(std::string_view text) {
    return in_unicode_form(text, utf8proc_NFKC_Casefold);
}

}  // namespace tilecost
