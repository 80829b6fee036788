#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "reports/wording/fixes/change_phrases.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost::advice {
namespace {

constexpr std::size_t most_names = 4;

/// Each member words one blank, and is called only for the methods whose phrases have that blank.
struct Blanks {
    const Frame& frame;
    const Change& change;

    [[nodiscard]] bool name_repeats(PassId id) const {
        return std::ranges::count(frame.passes.rows, frame.passes[id].name, &Pass::name) > 1;
    }
    [[nodiscard]] std::string name(PassId id) const {
        const std::string& own = frame.passes[id].name;
        return name_repeats(id) ? fmt::format("{} (pass {})", own, index_of(id)) : own;
    }
    [[nodiscard]] std::string name(ResourceId id) const { return frame.resources[id].name; }

    template <class Id>
    [[nodiscard]] std::string full_names(const std::vector<Id>& ids) const {
        std::vector<std::string> all(ids.size());  // those past the first few are only counted
        for (std::size_t i = 0; i < std::min(ids.size(), most_names + 1); ++i) all[i] = name(ids[i]);
        return listed(all, most_names);
    }
    /// One import has a declaration in each graph.
    [[nodiscard]] std::string names(std::vector<ResourceId> ids) const {
        std::set<std::string_view> seen;
        std::erase_if(ids, [&](ResourceId id) { return !seen.insert(frame.resources[id].name).second; });
        return full_names(ids);
    }
    /// A list of names that would each need a number reads better as the numbers alone.
    [[nodiscard]] std::string names(const std::vector<PassId>& ids) const {
        if (ids.size() < 3 || !name_repeats(ids[0]) || !name_repeats(ids[1])) return full_names(ids);
        return "passes " + listed(texts_from(ids, [](PassId id) { return std::to_string(index_of(id)); }),
                                  2 * most_names);
    }

    template <class Edit, class Predicate>
    [[nodiscard]] bool has_edit(Predicate wanted) const {
        return std::ranges::any_of(change.edits, [&](const edits::Edit& edit) {
            const auto* found = std::get_if<Edit>(&edit);
            return found != nullptr && wanted(*found);
        });
    }

    [[nodiscard]] const Resource& main_texture() const { return frame.resources[change.resources.front()]; }
    [[nodiscard]] const Format& narrowed() const { return *change.first_edit<edits::Describe>()->format; }
    [[nodiscard]] bool discards() const {
        return has_edit<edits::Describe>([](const edits::Describe& edit) { return edit.discard == true; });
    }
    static std::string short_name(const Format& format) {
        const std::vector<std::string_view> known = short_names(format);
        return std::string(known.empty() ? format.name : known.front());
    }

    [[nodiscard]] std::string pass() const { return name(change.passes.front()); }
    [[nodiscard]] std::string passes() const { return names(change.passes); }
    [[nodiscard]] std::string other_passes() const { return names(change.other_passes); }
    [[nodiscard]] std::string texture() const { return main_texture().name; }
    [[nodiscard]] std::string textures() const { return names(change.resources); }
    [[nodiscard]] std::string other_textures() const { return names(change.other_resources); }
    [[nodiscard]] std::string format() const { return short_name(*main_texture().format); }
    [[nodiscard]] std::string new_format() const { return short_name(narrowed()); }
    [[nodiscard]] std::string new_unity_format() const { return std::string(narrowed().name); }
    [[nodiscard]] std::string new_vulkan_format() const { return std::string(narrowed().vulkan_name); }
    [[nodiscard]] std::string size() const { return extent_text(extent_of(frame, main_texture())); }
    [[nodiscard]] const edits::Shrink& shrink() const { return *change.first_edit<edits::Shrink>(); }
    [[nodiscard]] std::string percent() const {
        return fmt::format("{}%", 100 * shrink().multiplier / shrink().divisor);
    }

    [[nodiscard]] std::string fraction() const {
        if (shrink().multiplier > 1) return percent();
        return shrink().divisor == 2 ? "half" : "a quarter";
    }

    [[nodiscard]] std::string new_size() const {
        if (const auto* crop = change.first_edit<edits::Crop>()) return extent_text(crop->size);
        const Extent old = extent_of(frame, main_texture());
        return extent_text({old.width * shrink().multiplier / shrink().divisor,
                            old.height * shrink().multiplier / shrink().divisor});
    }

    [[nodiscard]] std::string with_the_rest() const {
        return change.resources.size() == 1
                   ? ""
                   : fmt::format(", and {} with it",
                                 counted(change.resources.size() - 1, "more texture", "more textures"));
    }

    [[nodiscard]] std::string area() const {
        const Rect box = change.first_edit<edits::SetArea>()->area.value_or(Rect{});
        return fmt::format("{} at {},{}", extent_text(box.size), box.x, box.y);
    }

    [[nodiscard]] std::string that_part_of() const {
        const auto* replace = change.first_edit<edits::Replace>();
        if (replace != nullptr) return replace->range ? "that mip or layer of " : "";
        return main_texture().mips > 1 || main_texture().layers > 2 ? "those mips or layers of " : "";
    }

    [[nodiscard]] std::string clear_first() const {
        const bool clears =
            change.first_edit<edits::Remove>() != nullptr ||
            has_edit<edits::SetOps>([](const edits::SetOps& ops) { return ops.load == LoadAction::Clear; });
        return clears ? " Begin it with loadOp CLEAR, in place of the clear command." : "";
    }

    /// A capture proves it for the frames that it holds.
    [[nodiscard]] std::string nothing() const {
        return ships_captured(frame) ? "Nothing in the capture" : "Nothing";
    }

    [[nodiscard]] std::string pass_and_its_like() const {
        return change.passes.size() == 1 ? pass()
                                         : fmt::format("{} and {} like it", pass(), change.passes.size() - 1);
    }

    [[nodiscard]] std::string moves() const {
        std::vector<std::string> parts;
        for (const bool after : {false, true}) {
            std::vector<PassId> moved;
            PassId anchor{};
            for (const edits::Edit& edit : change.edits) {
                const auto* move = std::get_if<edits::Move>(&edit);
                if (move == nullptr || move->after != after) continue;
                moved.push_back(move->pass);
                anchor = move->anchor;
            }
            if (moved.empty()) continue;
            parts.push_back(fmt::format("{} {} {}", names(moved), after ? "after" : "before", name(anchor)));
        }
        return parts.size() == 1 ? parts.front() : parts.front() + ", and " + parts.back();
    }

    [[nodiscard]] std::string result() const {
        return change.other_resources.empty() ? "the result of " + pass() : other_textures();
    }

    [[nodiscard]] std::string op_names(bool of_depth, bool of_stencil, std::string_view op) const {
        const std::string stencil_op = "stencil" + capitalized(op);
        if (!of_stencil || main_texture().format->aspect != Aspect::DepthStencil) return std::string(op);
        return of_depth ? fmt::format("{} and {}", op, stencil_op) : stencil_op;
    }
    [[nodiscard]] std::string load_op() const {
        using edits::SetOps;
        return op_names(change.method != Method::ClearStencilToo,
                        has_edit<SetOps>([](const SetOps& ops) { return ops.stencil_load.has_value(); }),
                        "loadOp");
    }
    [[nodiscard]] std::string store_op() const {
        const edits::SetOps& ops = *change.first_edit<edits::SetOps>();
        return op_names(ops.store.has_value(), ops.stencil_store.has_value(), "storeOp");
    }

    [[nodiscard]] std::string clear_call() const {
        if (change.first_edit<edits::Overwrite>() != nullptr) {
            return fmt::format("begin {} with ClearRenderTarget, declaring {} with AccessFlags.WriteAll",
                               other_passes(), textures());
        }
        return fmt::format(
            "set {} = true and clearColor for {}",
            main_texture().imported ? "ImportResourceParams.clearOnFirstUse" : "TextureDesc.clearBuffer",
            textures());
    }

    [[nodiscard]] std::string or_old_content() const {
        return main_texture().format->aspect == Aspect::DepthStencil ? ", and its old stencil is not needed"
                                                                     : " or fetching the old one";
    }
    [[nodiscard]] std::string depth_only_tested() const {
        return change.other_resources.empty()
                   ? ""
                   : fmt::format(" Its draws may test {}, but not sample it.", other_textures());
    }
    [[nodiscard]] std::string and_short_lived() const {
        return discards() ? "; nothing may read the dropped content after the frame" : "";
    }
    [[nodiscard]] std::string and_unread_later() const {
        const bool may_be_read = main_texture().imported && main_texture().persistent != false;
        return may_be_read ? fmt::format(", and nothing reads {} after the frame", texture()) : "";
    }
    [[nodiscard]] std::string discard_too() const {
        return discards() ? " Import it with ImportResourceParams.discardOnLastUse = true." : "";
    }
    [[nodiscard]] std::string shader_resolve() const {
        return has_edit<edits::ReadOnTile>([](const edits::ReadOnTile& edit) { return edit.shader_resolve; })
                   ? " Set ExtendedFeatureFlags.MultisampledShaderResolve on the pass."
                   : "";
    }
    [[nodiscard]] std::string backbuffer_depth() const {
        return has_edit<edits::Describe>([](const edits::Describe& edit) { return edit.backbuffer; })
                   ? " On this platform they must use the backbuffer's depth with it."
                   : "";
    }

    [[nodiscard]] std::string direct_cost() const {
        const Resource& target = frame.resources[change.other_resources.front()];
        std::string blending =
            fmt::format("Costs the range and precision of {}: drawing and blending happen in {}.", format(),
                        short_name(*target.format));
        if (samples_of(frame, target) == samples_of(frame, main_texture())) return blending;
        return (target.format == main_texture().format ? "" : blending + " ") +
               "Needs a swapchain that is multisampled on the tile.";
    }

    [[nodiscard]] std::string format_loss() const {
        const Format& old = *main_texture().format;
        if (old.is_depth()) {
            return old.aspect == narrowed().aspect ? "depth precision: look for z-fighting and shadow acne"
                                                   : "the stencil, which masks and decals use, and depth "
                                                     "precision: look for z-fighting and shadow acne";
        }
        if (narrowed().name.starts_with("B10G11R11"))
            return "alpha, negative values and precision: look for banding";
        if (narrowed().name.starts_with("A2"))
            return "all but two bits of alpha, and precision: look for banding";
        return "precision: look for banding, above all in depths and positions";
    }
};

struct Blank {
    const char* name;
    std::string (Blanks::*word)() const;
};

constexpr auto known_blanks = std::to_array<Blank>({
    {"pass", &Blanks::pass},
    {"passes", &Blanks::passes},
    {"other_passes", &Blanks::other_passes},
    {"texture", &Blanks::texture},
    {"textures", &Blanks::textures},
    {"other_textures", &Blanks::other_textures},
    {"format", &Blanks::format},
    {"new_format", &Blanks::new_format},
    {"new_unity_format", &Blanks::new_unity_format},
    {"new_vulkan_format", &Blanks::new_vulkan_format},
    {"percent", &Blanks::percent},
    {"with_the_rest", &Blanks::with_the_rest},
    {"area", &Blanks::area},
    {"that_part_of", &Blanks::that_part_of},
    {"pass_and_its_like", &Blanks::pass_and_its_like},
    {"nothing", &Blanks::nothing},
    {"clear_first", &Blanks::clear_first},
    {"format_loss", &Blanks::format_loss},
    {"size", &Blanks::size},
    {"new_size", &Blanks::new_size},
    {"fraction", &Blanks::fraction},
    {"moves", &Blanks::moves},
    {"result", &Blanks::result},
    {"load_op", &Blanks::load_op},
    {"store_op", &Blanks::store_op},
    {"clear_call", &Blanks::clear_call},
    {"or_old_content", &Blanks::or_old_content},
    {"depth_only_tested", &Blanks::depth_only_tested},
    {"and_short_lived", &Blanks::and_short_lived},
    {"and_unread_later", &Blanks::and_unread_later},
    {"discard_too", &Blanks::discard_too},
    {"shader_resolve", &Blanks::shader_resolve},
    {"backbuffer_depth", &Blanks::backbuffer_depth},
    {"direct_cost", &Blanks::direct_cost},
});

}  // namespace

std::string fill_blanks(std::string_view phrase, const Frame& frame, const Change& change) {
    const Blanks blanks{frame, change};
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Blank& blank : known_blanks) {
        // Most fit only some methods, so only those that the phrase names are worded.
        if (phrase.find(std::string("{") + blank.name + '}') != std::string_view::npos)
            arguments.push_back(fmt::arg(blank.name, (blanks.*blank.word)()));
    }
    return fmt::vformat(phrase, arguments);
}

}  // namespace tilecost::advice
