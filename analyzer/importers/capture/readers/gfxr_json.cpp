#include "analyzer/importers/capture/readers/gfxr_json.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <array>

#include "analyzer/importers/capture/readers/json_records.hpp"
#include "analyzer/importers/capture/vulkan/interpreter.hpp"

namespace tilecost::capture {
namespace {

namespace dom = simdjson::dom;

static_assert(TextWindow::padding >= simdjson::SIMDJSON_PADDING);

std::string_view text_member(dom::element object, std::string_view key) {
    std::string_view text;
    return object[key].get(text) == simdjson::SUCCESS ? text : std::string_view{};
}

/// Every record is parsed, so that damage anywhere is noticed; only the wanted calls are copied out.
class JsonReader {
  public:
    JsonReader(TextWindow& window, vulkan::Interpreter& interpreter)
        : records_(window), interpreter_(interpreter) {}

    void read() {
        interpreter_.origin.tool = "GFXReconstruct";
        while (const auto text = records_.next()) {
            for (const dom::key_value_pair member : parse(*text)) take(member.key, member.value);
        }
        if (saw_direct3d_ && !saw_vulkan_) throw other_api("Direct3D 12");
    }

  private:
    dom::object parse(std::string_view text) {
        check_value_count(text, ",[");
        dom::object record;
        simdjson::error_code error = parser_.parse(text.data(), text.size(), false).get(record);
        if (error != simdjson::SUCCESS) error = parser_.parse(mend_json(text)).get(record);
        if (error == simdjson::SUCCESS) return record;
        if (error == simdjson::MEMALLOC) throw std::bad_alloc();
        if (error == simdjson::DEPTH_ERROR)
            refuse_over_limit(parser_.max_depth(), "levels of nesting in a call");
        if (records_.at_open_end()) throw cut_short();
        throw Fault("The call that begins on this line is corrupt: it is not a valid JSON object.");
    }

    void take(std::string_view kind, dom::element body) {
        if (kind == "function" || kind == "vkFunc" || kind == "meta") {
            run(body);
        } else if (kind == "method") {
            saw_direct3d_ = true;
        } else if (kind == "state") {
            interpreter_.rebuilding_state = text_member(body, "marker_type") == "BeginMarker";
        } else if (kind == "frame") {
            if (text_member(body, "marker_type") == "EndMarker") interpreter_.end_frame();
        } else if (kind == "header") {
            const std::string_view build = text_member(body, "gfxrecon-version");
            interpreter_.origin.tool =
                display_text(fmt::format("GFXReconstruct {}", build.substr(0, build.find_first_of(" -"))));
        }
    }

    void run(dom::element call) {
        const std::string_view name = text_member(call, "name");
        saw_direct3d_ = saw_direct3d_ || name.starts_with("D3D12") || name.starts_with("CreateDXGI");
        saw_vulkan_ = saw_vulkan_ || name.starts_with("vk");
        if (!interpreter_.wants(name)) return;
        dom::element args;
        if (call["args"].get(args) != simdjson::SUCCESS) throw Fault("The call has no \"args\".");
        tree_.clear();
        add({}, args);
        interpreter_.run(tree_.root());
    }

    void add(std::string_view name, dom::element element) {
        switch (element.type()) {
            case dom::element_type::OBJECT:
                return tree_.add_parent(name, Node::Kind::Struct, [&] {
                    for (const dom::key_value_pair member : dom::object(element))
                        add(member.key, member.value);
                });
            case dom::element_type::ARRAY:
                return tree_.add_parent(name, Node::Kind::Array, [&] {
                    for (const dom::element item : dom::array(element)) add({}, item);
                });
            case dom::element_type::INT64:
                return tree_.add_number(name, static_cast<std::uint64_t>(std::int64_t(element)));
            case dom::element_type::UINT64: return tree_.add_number(name, std::uint64_t(element));
            case dom::element_type::BOOL: return tree_.add_number(name, bool(element) ? 1 : 0);
            case dom::element_type::STRING: return add_string(name, std::string_view(element));
            case dom::element_type::NULL_VALUE: return tree_.add_null(name);
            default: return tree_.add_fraction(name, double(element));
        }
    }

    /// Null handles, flags and, on request, all handles are written as strings.
    void add_string(std::string_view name, std::string_view text) {
        if (text == "VK_NULL_HANDLE") return tree_.add_number(name, 0);
        const auto number = text.starts_with("0x") ? parse_integer(text.substr(2), 16) : std::nullopt;
        number ? tree_.add_number(name, *number, text) : tree_.add_text(name, text);
    }

    JsonRecords records_;
    vulkan::Interpreter& interpreter_;
    dom::parser parser_;
    ValueTree tree_;
    bool saw_vulkan_ = false;
    bool saw_direct3d_ = false;
};

}  // namespace

bool opens_like_gfxr_json(std::string_view opening) {
    if (opening.starts_with('[')) opening = without_lead_in(opening.substr(1));
    if (!opening.starts_with('{')) return false;
    opening = without_lead_in(opening.substr(1));
    constexpr auto first_keys = std::to_array<std::string_view>(
        {"\"header\"", "\"index\"", "\"function\"", "\"vkFunc\"", "\"state\"", "\"meta\"", "\"annotation\""});
    return std::ranges::any_of(first_keys, [&](std::string_view key) { return opening.starts_with(key); });
}

void read_gfxr_json(TextWindow& window, vulkan::Interpreter& interpreter) {
    JsonReader(window, interpreter).read();
}

}  // namespace tilecost::capture
