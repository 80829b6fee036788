#pragma once

#include "analyzer/io/json_document.hpp"
#include "model/base/bytes.hpp"

namespace tilecost {

enum class AmountKind : std::uint8_t { Size, Rate };

/// A limit as people type it: "120 MB", "120mb", "1.5 GiB", "6 GB/s". Rounded down to a whole byte. Throws
/// InputError for one without a unit, and for anything that could be read in two ways.
Bytes read_amount(JsonValue value, AmountKind kind, Units units);

struct Amount {
    Bytes bytes = 0;
    AmountKind kind = AmountKind::Size;
};

/// The same as the value of an option, which is a rate if it ends in "/s".
Amount parse_amount(std::string_view option, const std::string& text, Units units);

}  // namespace tilecost
