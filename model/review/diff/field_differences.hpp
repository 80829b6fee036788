#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "model/frame/frame_fields.hpp"
#include "model/review/diff/difference_list.hpp"

namespace tilecost::diffing {

/// Empty where the file would leave the key out and nothing is implied.
inline std::string field_text(const std::optional<bool>& flag, Compared compared) {
    return compared == Compared::Always ? value_text(flag.value_or(false)) : value_text(flag);
}

/// Adds each of the frame file's `fields` that differs, so that a new key cannot be forgotten.
template <class Owner, std::size_t Count>
void compare_fields(DifferenceList& list, const std::array<FrameField<Owner>, Count>& fields,
                    const Owner& was, const Owner& now) {
    for (const FrameField<Owner>& field : fields) {
        const auto compare = [&](auto member) {
            if (was.*member == now.*member) return;
            const Sides<std::string> text{field_text(was.*member, field.compared),
                                          field_text(now.*member, field.compared)};
            const bool is_unstated = text.was.empty() || text.now.empty();
            if (text.was == text.now || (field.compared == Compared::WhereBothStateIt && is_unstated)) return;
            list.add(from_name<Property>(field.key).value_or(Property::Field), text.was, text.now);
            list.differences.back().key = field.key;
        };
        std::visit(compare, field.member);
    }
}

}  // namespace tilecost::diffing
