#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/base/bytes.hpp"
#include "model/review/finding.hpp"
#include "reports/tree/formulas.hpp"
#include "reports/tree/report_table.hpp"

// A report for people, as plain data. Each command has one `report_of` that makes it, and each format one
// printer (reports/printers/printers.hpp). Text stands in it unescaped.

namespace tilecost {

/// What a reader must know before quoting a report's figures. Names stand in the text unescaped.
struct Notice {
    std::string topic;                   ///< a word or two: "Assumed", "What-if", "Units"
    std::string text;                    ///< whole sentences
    Severity severity = Severity::Note;  ///< any other stands above the headline
    std::string rule;                    ///< where JSON names it: "over_tile_budget"
    bool is_routine = false;             ///< true of every such report, so only JSON and a workbook list it
};

inline constexpr const char* warning_topic = "Warning";
inline constexpr const char* lost_content_topic = "Lost content";
/// These too stand above the headline.
inline constexpr const char* what_if_topic = "What-if";

constexpr std::string_view units_name(Units units) {
    return units == Units::Binary ? "binary" : "decimal";
}

/// That geometry and material textures are outside the figures.
std::string scope_text();

Notice routine_notice(std::string topic, std::string text);

/// The scope, that raw bytes are not measurements, and the units. A report's footer says the same in a line.
void add_closing_notices(std::vector<Notice>& list, Units units, bool has_estimates);

// The passes of a plan under their render passes, as text and Markdown list them.

struct PassLine {
    std::size_t pass = 0;
    std::optional<std::uint32_t> render_pass;  ///< none for a culled pass, whatever its group
    std::string name;                          ///< with "(compute)", "(culled)" and the like
    std::vector<Cell> cells;                   ///< under `PassOutline::columns`
    Bytes bytes = 0;
};

/// A render pass, or a run of passes that are in none.
struct PassGroup {
    std::uint32_t graph = 0;
    std::optional<std::uint32_t> render_pass;
    std::string title;   ///< "Render pass 3: 1920x864, 3 passes merged"
    std::string ending;  ///< a clause on why it ends; empty if there is nothing to say
    std::vector<PassLine> lines;
};

struct PassOutline {
    std::vector<Column> columns;  ///< amounts only
    std::vector<PassGroup> groups;
    std::vector<Cell> total;
    std::vector<std::string> graph_titles;  ///< empty for a frame of one graph
};

struct Paragraph {
    std::string text;
    Tone tone = Tone::Plain;
    std::string formula;  ///< that gives the text in a workbook
};

struct Item {
    std::string label;  ///< "7.9 MB", "warning:", "1."; may be empty
    std::string text;
    std::vector<std::string> details;  ///< each on a line of its own
    Tone tone = Tone::Plain;           ///< of the label
    std::vector<GridPlace> places;
};

using Items = std::vector<Item>;

/// A large number on a tile. Only the page and the app show these, so say it in words too.
struct KeyFigure {
    std::string title;
    std::string figure;
    std::string detail;
    Tone tone = Tone::Plain;
};

using KeyFigures = std::vector<KeyFigure>;

/// Never wrapped, so that it can be pasted.
struct ShellCommand {
    std::string label;
    std::string command;
};

/// The page's grid of passes and resources: PageData in model.js, as JSON.
struct PassGrid {
    std::string data;
};

using Block = std::variant<Paragraph, Items, KeyFigures, ShellCommand, ReportTable, PassOutline, PassGrid>;

/// One without blocks is not shown.
struct Section {
    std::string title;  ///< none for the lines under the headline
    Output output = Output::None;
    std::string sheet;  ///< its tab in a workbook; none for the first
    std::string id;     ///< by which the app finds it
    bool is_folded = false;
    Tone tone = Tone::Plain;
    std::vector<Block> blocks;

    // Each leaves out what is empty, and what the report's output does not show. Items in a row make one
    // list.
    Section& add(Block block, Output shown_in = Output::All);
    Section& say(std::string text, Tone text_tone = Tone::Plain, Output shown_in = Output::All);
    Section& item(Item item, Output shown_in = Output::All);

    Section& on_sheet(std::string name);
    Section& with_id(std::string name);
    /// Shows only on a click, where the format has clicks.
    Section& folded(Output outputs = Output::Markdown | Output::Screen);
};

/// A workbook's cell to type in, which formulas know by `name`.
struct Input {
    std::string name;
    std::string label;
    std::optional<double> value;
    std::string hint;
};

/// It is made for one output, so that a terminal does not pay for a workbook's long tables.
struct Report {
    Output output = Output::Text;
    Units units = Units::Binary;
    std::string title;
    std::string subtitle;
    std::vector<Notice> alerts;  ///< above the headline, since they change what it means
    std::string headline;
    Tone tone = Tone::Strong;
    std::deque<Section> sections;
    std::string footer;

    // Only a workbook has these.
    std::optional<LiveText> live_headline;  ///< stands in for the headline
    std::vector<Input> inputs;

    /// The first line of Markdown that is a pull request's comment, and so must fit in one.
    std::string comment_marker;

    [[nodiscard]] bool is_for(Output outputs) const { return is_among(output, outputs); }

    /// A new last section. The reference stays valid.
    Section& section(std::string section_title = {}, Output shown_in = Output::All);

    /// A workbook's sheet that is one table, named by its title.
    void add_sheet(ReportTable table, std::string note);

    /// The cell that every rate follows. Without `fps`, where rates differ, it starts empty and each keeps
    /// its own.
    void add_frame_rate(std::optional<double> fps);

    /// Ends the report: what is urgent goes to `alerts`, the rest to a section, and what every report says to
    /// `footer`.
    void add_notices(const std::vector<Notice>& notices);
};

Tone tone_of(Severity severity);

}  // namespace tilecost
