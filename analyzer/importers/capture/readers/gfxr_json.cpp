
#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "analyzer/importers/capture/readers/readers.hpp"
#include "analyzer/importers/capture/vulkan/interpreter.hpp"
#include "reports/printers/utf8.hpp"

namespace tilecost::capture {
namespace {

/// Of the object at the front of the window, found without parsing it.
std::size_t object_length(TextWindow& window) {
    std::size_t at = 0;
    std::size_t depth = 0;
    bool in_string = false;
    do {
        const char* const text = window.text().data();
        for (const std::size_t size = window.text().size(); at < size; ++at) {
            const char character = text[at];
            if (character == '"') {
                in_string = !in_string;
            } else if (in_string) {
                if (character == '\\') ++at;
            } else if (character == '{') {
                ++depth;
            } else if (character == '}' && --depth == 0) {
                return at + 1;
            }
        }
    } while (window.grow());
    throw cut_short();
}

/// Mends what GFXReconstruct writes but JSON forbids: bare `nan` and `inf` become 0, a tab in a string
/// becomes a space, and text that is not UTF-8 is repaired.
std::string mend_json(std::string_view record) {
    std::string text = repair_utf8(record);
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            in_string = !in_string;
        } else if (in_string) {
            if (text[at] == '\\')
                ++at;
            else if (text[at] == '\t')
                text[at] = ' ';
        } else if (text.compare(at, 3, "nan") == 0 || text.compare(at, 3, "inf") == 0) {
            text.replace(at, 3, "0.0");
        }
    }
    return text;
}

namespace dom = simdjson::dom;

static_assert(TextWindow::padding >= simdjson::SIMDJSON_PADDING);

std::string_view text_member(const dom::element& object, std::string_view key) {
    std::string_view text;
    return object[key].get(text) == simdjson::SUCCESS ? text : std::string_view{};
}

/// Every record is parsed, so that damage anywhere is noticed; only the wanted calls are copied out.
class JsonReader {
  public:
    JsonReader(TextWindow& window, vulkan::Interpreter& interpreter)
        : window_(window), interpreter_(interpreter) {}

    void read() {
        interpreter_.origin.tool = "GFXReconstruct";
        if (window_.skip_white_space() && window_.text().front() == '[') {
            read_array();
        } else {
            while (window_.skip_white_space()) read_lines();
        }
        if (saw_direct3d_ && !saw_vulkan_) throw other_api("Direct3D 12");
    }

  private:
    char next_character() {
        if (!window_.skip_white_space()) throw cut_short();
        return window_.text().front();
    }

    void read_array() {
        window_.consume(1);
        for (bool first = true; next_character() != ']'; first = false) {
            if (!first) {
                if (next_character() != ',')
                    throw Fault("The JSON is corrupt: a comma should follow each call.");
                window_.consume(1);
            }
            if (next_character() != '{') throw Fault("The JSON is corrupt: a call should begin here.");
            const std::size_t length = object_length(window_);
            take(parse(window_.text().substr(0, length), false));
            window_.consume(length);
        }
        window_.consume(1);
        if (window_.skip_white_space()) throw text_after_end();
    }

    /// A batch of them. From the first that is not plain JSON, each is mended or refused by itself.
    void read_lines() {
        constexpr std::size_t batch_bytes = 16'384;
        const std::optional<std::size_t> first_end = window_.find("\n");
        std::string_view lines = window_.text();
        if (first_end) lines = lines.substr(0, lines.rfind('\n', std::max(*first_end, batch_bytes)) + 1);
        if (first_end && *first_end < batch_bytes) read_together(lines);
        while (!lines.empty()) {
            const std::size_t length = std::min(lines.find('\n'), lines.size() - 1) + 1;
            const std::string_view line = without_lead_in(lines.substr(0, length));
            if (!line.empty()) take(parse(line, !first_end));
            window_.consume(length);
            lines.remove_prefix(length);
        }
    }

    /// Which is faster than one by one. Takes lines off the front for as long as each is one valid object.
    void read_together(std::string_view& lines) {
        dom::document_stream records;
        if (parser_.parse_many(lines.data(), lines.size(), lines.size()).get(records) != simdjson::SUCCESS)
            return;
        for (auto record = records.begin(); record != records.end(); ++record) {
            dom::object object;
            if ((*record).get(object) != simdjson::SUCCESS) return;
            const std::string_view source = record.source();
            const std::size_t length = lines.find('\n') + 1;
            if (source.data() != lines.data() || source.size() >= length ||
                !without_lead_in(lines.substr(source.size(), length - source.size())).empty())
                return;
            take(object);
            window_.consume_line(length);
            lines.remove_prefix(length);
        }
    }

    /// `is_open` is for a last line that no line break ends.
    dom::object parse(std::string_view text, bool is_open) {
        check_value_count(text, ",[");
        dom::object record;
        simdjson::error_code error = parser_.parse(text.data(), text.size(), false).get(record);
        if (error != simdjson::SUCCESS) error = parser_.parse(mend_json(text)).get(record);
        if (error == simdjson::SUCCESS) return record;
        if (error == simdjson::MEMALLOC) throw std::bad_alloc();
        if (error == simdjson::DEPTH_ERROR)
            refuse_over_limit(parser_.max_depth(), "levels of nesting in a call");
        if (is_open) throw cut_short();
        throw Fault("The call that begins on this line is corrupt: it is not a valid JSON object.");
    }

    void take(dom::object record) {
        for (auto member = record.begin(); member != record.end(); ++member)
            take(member.key(), member.value());
    }

    void take(std::string_view kind, const dom::element& body) {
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

    void run(const dom::element& call) {
        if (!call.is_object()) return;
        const dom::object members(call);
        std::string_view name;
        auto args = members.end();
        for (auto member = members.begin(), end = members.end(); member != end; ++member) {
            if (member.key() == "name" && member.value().is_string()) name = std::string_view(member.value());
            if (member.key() == "args") args = member;
        }
        saw_direct3d_ = saw_direct3d_ || name.starts_with("D3D12") || name.starts_with("CreateDXGI");
        saw_vulkan_ = saw_vulkan_ || name.starts_with("vk");
        if (!interpreter_.wants(name)) return;
        if (args == members.end()) throw Fault("The call has no \"args\".");
        tree_.clear();
        add({}, args.value());
        interpreter_.run(tree_.root());
    }

    void add_object(std::string_view name, dom::object object) {
        tree_.add_parent(name, Node::Kind::Struct, [&] {
            for (auto member = object.begin(), end = object.end(); member != end; ++member)
                add(member.key(), member.value());
        });
    }

    void add_array(std::string_view name, dom::array array) {
        tree_.add_parent(name, Node::Kind::Array, [&] {
            for (const dom::element item : array) add({}, item);
        });
    }

    /// Most values are numbers, which cost less than a call.
    [[gnu::always_inline]] void add(std::string_view name, dom::element element) {
        switch (element.type()) {
            case dom::element_type::OBJECT: return add_object(name, dom::object(element));
            case dom::element_type::ARRAY: return add_array(name, dom::array(element));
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

    TextWindow& window_;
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
