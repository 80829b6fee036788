
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <utility>

#include "analyzer/importers/capture/fault.hpp"
#include "analyzer/importers/capture/readers/readers.hpp"
#include "analyzer/importers/capture/value.hpp"

namespace tilecost::capture {
namespace {

struct Renaming {
    std::string_view renderdoc;
    std::string_view vulkan;
};

// RenderDoc keeps Vulkan's names for the members of a structure, but not for all parameters of a call.
constexpr auto parameter_renamings = std::to_array<Renaming>({
    {"Buffer", "pBuffer"},
    {"CommandBuffer", "commandBuffer"},
    {"CreateInfo", "pCreateInfos"},
    {"DescriptorSet", "pDescriptorSets"},
    {"DescriptorUpdateTemplate", "pDescriptorUpdateTemplate"},
    {"Framebuffer", "pFramebuffer"},
    {"Image", "pImage"},
    {"Object", "objectHandle"},
    {"ObjectName", "pObjectName"},
    {"Pipeline", "pPipelines"},
    {"PipelineLayout", "pPipelineLayout"},
    {"RenderPass", "pRenderPass"},
    {"SetLayout", "pSetLayout"},
    {"SwapChain", "pSwapchain"},
    {"Swapchain", "swapchain"},
    {"SwapchainImage", "pSwapchainImages"},
    {"View", "pView"},
    {"destImage", "dstImage"},
});

std::string_view vulkan_parameter_name(std::string_view name) {
    const auto found = std::ranges::find(parameter_renamings, name, &Renaming::renderdoc);
    return found == parameter_renamings.end() ? name : found->vulkan;
}

class XmlReader {
  public:
    explicit XmlReader(TextWindow& window) : window_(window) {}

    std::string read_header() {
        window_.consume(need("<header"));
        constexpr std::string_view close = "</header>";
        const std::size_t length = need(close) + close.size();
        if (const auto result = parse(length); !result) refuse(result, length);
        std::string api = display_text(document_.child("header").child("driver").text().get());
        if (api.empty()) throw Fault("The header does not name the capture's API.");
        window_.consume(length);
        return api;
    }

    void read_body(CallSink& sink) {
        window_.consume(need("<chunks"));
        const std::size_t tag_end = need(">");
        const bool has_chunks = window_.text()[tag_end - 1] != '/';
        window_.consume(tag_end + 1);
        if (has_chunks) read_chunks(sink);
        window_.consume(need("</rdc>") + std::string_view("</rdc>").size());
        if (window_.skip_white_space()) throw text_after_end();
    }

  private:
    std::size_t need(std::string_view needle, std::size_t from = 0) {
        const auto at = window_.find(needle, from);
        if (!at) throw cut_short();
        return *at;
    }

    /// Of the window's first `length` bytes.
    pugi::xml_parse_result parse(std::size_t length) {
        const std::string_view text = window_.text().substr(0, length);
        check_value_count(text, "<");
        // The parser would take it for the end of the text, and report success.
        if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
            window_.consume(zero);
            throw Fault("The XML is corrupt: it has a zero byte.");
        }
        constexpr unsigned options =
            pugi::parse_fragment | pugi::parse_escapes | pugi::parse_cdata | pugi::parse_embed_pcdata;
        return document_.load_buffer(text.data(), text.size(), options, pugi::encoding_utf8);
    }

    [[noreturn]] void refuse(const pugi::xml_parse_result& result, std::size_t length) {
        window_.consume(std::min(length, static_cast<std::size_t>(result.offset)));
        throw Fault(fmt::format("The XML is corrupt: {}.", result.description()));
    }

    /// Parses all the whole chunks that the window holds at once. If that fails it goes on with one at a
    /// time, to find the first fault.
    void read_chunks(CallSink& sink) {
        bool singly = false;
        for (bool ended = false; !ended;) {
            window_.skip_white_space();
            constexpr std::string_view close = "</chunk";
            const std::size_t first = need(close);
            need(">", first);
            const std::string_view text = window_.text();
            const std::size_t at = singly ? first : text.rfind(close, text.rfind('>'));
            const std::size_t stop = text.find('>', at) + 1;
            const bool last = text[at + close.size()] == 's';
            const std::size_t length = last ? at : stop;
            if (const auto result = parse(length); !result) {
                if (std::exchange(singly, true)) refuse(result, length);
                continue;
            }
            std::size_t done = 0;
            for (const pugi::xml_node node : document_.children()) {
                // The window's start is the place of a fault.
                const std::size_t start =
                    std::clamp(static_cast<std::size_t>(node.offset_debug()), done, length);
                window_.consume(start - std::exchange(done, start));
                if (node.type() != pugi::node_element) {
                    window_.skip_white_space();
                    throw Fault("There is stray text between two chunks.");
                }
                if (std::string_view(node.name()) == "chunk") run(node, sink);
            }
            window_.consume(stop - done);
            ended = last;
        }
    }

    void run(pugi::xml_node chunk, CallSink& sink) {
        const std::string_view name = chunk.attribute("name").value();
        if (name.empty()) throw Fault("A chunk has no name.");
        // The file is one frame, however many windows it presents to.
        if (name == "vkQueuePresentKHR" || !sink.wants(name)) return;
        const bool is_vulkan = name.starts_with("vk");
        tree_.clear();
        tree_.add_parent({}, Node::Kind::Struct, [&] {
            for (const pugi::xml_node child : chunk.children()) {
                const std::string_view parameter = child.attribute("name").value();
                add(is_vulkan ? vulkan_parameter_name(parameter) : parameter, child);
            }
        });
        sink.run(tree_.root());
    }

    void add(std::string_view name, pugi::xml_node node) {
        const std::string_view type = node.name();
        if (type == "struct" || type == "array") {
            tree_.add_parent(name, type == "array" ? Node::Kind::Array : Node::Kind::Struct, [&] {
                for (pugi::xml_node child = node.first_child(); !child.empty(); child = child.next_sibling())
                    add(child.attribute("name").value(), child);
            });
            return;
        }
        // A buffer's bytes are not in the file, so it reads as their number.
        const std::string_view text =
            type == "buffer" ? node.attribute("byteLength").value() : node.text().get();
        const auto number = type == "string" || type == "float" ? std::nullopt : parse_integer(text, 10);
        if (number) {
            tree_.add_number(name, *number, type == "enum" ? node.attribute("string").value() : "");
        } else if (type == "bool") {
            tree_.add_number(name, text == "true" ? 1 : 0);
        } else if (type == "null") {
            tree_.add_null(name);
        } else {
            tree_.add_text(name, type == "enum" ? node.attribute("string").value() : text);
        }
    }

    TextWindow& window_;
    pugi::xml_document document_;
    ValueTree tree_;
};

}  // namespace

bool opens_like_renderdoc_xml(std::string_view opening) {
    return opening.starts_with('<') && opening.find("<rdc") != std::string_view::npos;
}

std::string read_renderdoc_header(TextWindow& window) {
    return XmlReader(window).read_header();
}

void read_renderdoc_chunks(TextWindow& window, CallSink& sink) {
    XmlReader(window).read_body(sink);
}

}  // namespace tilecost::capture
