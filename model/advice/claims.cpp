#include "model/advice/claims.hpp"

#include <algorithm>
#include <functional>

namespace tilecost::advice {
namespace {

using Part = Claims::Part;

/// Lists what edits need, and whether they need it to themselves.
struct Needs {
    const Frame& frame;
    std::vector<std::pair<Claims::Key, bool>> exclusive;

    template <class Id>
    void share(Part part, Id id) {
        exclusive.emplace_back(Claims::Key(part, index_of(id)), false);
    }
    template <class Id>
    void own(Part part, Id id) {
        exclusive.emplace_back(Claims::Key(part, index_of(id)), true);
    }
    void keep_sizes(PassId pass) {
        share(Part::Pass, pass);
        for_each_use(frame.passes[pass], [&](const Use& use, Role role) {
            if (is_attachment(role)) share(Part::Size, use.resource);
        });
    }

    template <class Edit>
    void operator()(const Edit& edit) {
        share(Part::Pass, edit.pass);
    }
    void operator()(const edits::Remove& edit) { own(Part::Pass, edit.pass); }
    void operator()(const edits::Join& edit) { keep_sizes(edit.pass); }
    void operator()(const edits::Move& edit) {
        share(Part::Pass, edit.pass);
        own(Part::Place, edit.pass);
    }
    void operator()(const edits::ReadOnTile& edit) {
        keep_sizes(edit.pass);
        share(Part::Size, edit.view.resource);
        share(Part::Texture, edit.view.resource);
    }
    void operator()(const edits::ResolveInto& edit) {
        share(Part::Pass, edit.pass);
        own(Part::Texture, edit.texture);
        own(Part::Texture, edit.target.resource);
    }
    void operator()(const edits::Replace& edit) {
        own(Part::Texture, edit.texture);
        own(Part::Texture, edit.replacement);
    }
    void operator()(const edits::Duplicate& edit) { own(Part::Texture, edit.resource); }
    void operator()(const edits::Crop& edit) {
        share(Part::Texture, edit.texture);
        own(Part::Size, edit.texture);
    }
    void operator()(const edits::SetArea& edit) {
        keep_sizes(edit.pass);
        own(Part::Place, edit.pass);
    }
    void operator()(const edits::Describe& edit) {
        share(Part::Texture, edit.texture);
        if (edit.format != nullptr) own(Part::Format, edit.texture);
    }
    void operator()(const edits::Shrink& edit) {
        for (const ResourceId texture : edit.textures) {
            share(Part::Texture, texture);
            own(Part::Size, texture);
        }
    }
};

}  // namespace

bool Claims::take(const std::vector<Change>& changes) {
    Needs needs{frame_, {}};
    needs.exclusive.reserve(16);
    for (const Change& change : changes) {
        for (const edits::Edit& edit : change.edits) std::visit(needs, edit);
    }
    const bool clashes = std::ranges::any_of(needs.exclusive, [&](const auto& need) {
        const auto held = exclusive_.find(need.first);
        return held != exclusive_.end() && (held->second || need.second);
    });
    if (clashes) return false;
    // Of two needs of one part, the exclusive one comes first and counts.
    std::ranges::sort(needs.exclusive, std::greater{});
    for (const auto& need : needs.exclusive) {
        if (exclusive_.insert(need).second) taken_.push_back(need.first);
    }
    return true;
}

void Claims::release_to(std::size_t mark) {
    for (; taken_.size() > mark; taken_.pop_back()) exclusive_.erase(taken_.back());
}

}  // namespace tilecost::advice
