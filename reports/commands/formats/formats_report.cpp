#include "reports/commands/formats/formats_report.hpp"

#include <algorithm>
#include <array>

#include "reports/printers/json_values.hpp"
#include "reports/printers/printers.hpp"
#include "reports/tree/report.hpp"
#include "reports/wording/phrases.hpp"

namespace tilecost {
namespace {

std::string aspect_name(const Format& format) {
    constexpr auto names = std::to_array({"none", "color", "depth", "depth_stencil", "stencil"});
    return names.at(static_cast<std::size_t>(format.aspect));
}

/// With all columns, unless `keys` names some.
ReportTable formats_table(const FormatList& formats, std::initializer_list<std::string_view> keys = {}) {
    using R = const Format*;
    Fields<R> fields{{text_column("name", "Unity"), [](R r) { return r->name; }},
                     {count_column("bytes", "Bytes"), &Format::block_bytes},
                     {text_column("block", "Block"),
                      [](R r) {
                          return extent_text({r->block_width, r->block_height});
                      }},
                     {text_column("aspect", "Aspect"), [](R r) { return aspect_name(*r); }},
                     {text_column("short_names", "Short names"),
                      [](R r) { return joined(texts_from(short_names(*r), std::identity()), " "); }},
                     {text_column("vulkan", "Vulkan"), [](R r) { return r->vulkan_name; }},
                     {text_column("metal", "Metal"), [](R r) { return r->metal_name; }},
                     {text_column("dxgi", "DXGI"), [](R r) { return r->dxgi_name; }}};
    std::erase_if(fields, [&](const Field<R>& field) {
        return keys.size() > 0 && std::ranges::count(keys, field.column.key) == 0;
    });
    return table_of({"Formats"}, formats, fields);
}

}  // namespace

Report report_of(const FormatList& formats, Output output) {
    Report report{.output = output, .title = "Formats"};
    report.subtitle =
        "Bytes are those of a block, which is one pixel unless the format is compressed. Any of these names "
        "works, in any letter case.";
    Section& section = report.section();
    if (report.is_for(Output::Text)) {
        // In three parts, so that no name has to be broken to fit the page.
        section.add(formats_table(formats, {"name", "bytes", "block", "aspect", "short_names"}))
            .add(formats_table(formats, {"name", "vulkan"}))
            .add(formats_table(formats, {"name", "metal", "dxgi"}));
    } else {
        section.add(formats_table(formats));
    }
    return report;
}

std::string formats_csv(const FormatList& formats) {
    return table_csv(formats_table(formats));
}

std::string formats_json(const FormatList& formats) {
    JsonWriter writer;
    writer.member("version", 1);
    writer.open_array("formats");
    for (const Format* format : formats) {
        writer.element({{"name", format->name},
                        {"bytes", format->block_bytes},
                        {"block", {format->block_width, format->block_height}},
                        {"aspect", aspect_name(*format)},
                        {"short_names", short_names(*format)},
                        {"vulkan", null_if_empty(format->vulkan_name)},
                        {"metal", null_if_empty(format->metal_name)},
                        {"dxgi", null_if_empty(format->dxgi_name)}});
    }
    return writer.finish();
}

}  // namespace tilecost
