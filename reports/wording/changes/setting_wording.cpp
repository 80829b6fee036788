#include "reports/wording/changes/setting_wording.hpp"

#include <fmt/format.h>

#include "reports/wording/amounts.hpp"

namespace tilecost {
namespace {

using SettingHow = SettingChange::How;

std::string what_a_setting_did(const SettingChange& setting) {
    switch (setting.how) {
        case SettingHow::Added: return fmt::format("{} {} was added", setting.label, setting.name);
        case SettingHow::Removed: return fmt::format("{} {} was removed", setting.label, setting.name);
        case SettingHow::Described: return fmt::format("{} {} changed", setting.label, setting.name);
        case SettingHow::Reordered: return setting.label + " changed";
        case SettingHow::Value: break;
    }
    return fmt::format("{} went from {} to {}", setting.label, setting.words.was, setting.words.now);
}

}  // namespace

std::string setting_subject(const SettingChange& setting) {
    return setting.name.empty() ? setting.label : setting.name;
}

std::string setting_change_clause(const SettingChange& setting) {
    std::string text = what_a_setting_did(setting);
    if (setting.is_what_if) text += " by a what-if";
    if (!setting.place.file.empty()) text += " in " + setting.place.file;
    if (setting.place.position.line > 0) text += fmt::format(":{}", setting.place.position.line);
    if (!setting.old_file.empty()) text += fmt::format(" (which takes the place of {})", setting.old_file);
    return text;
}

std::string undo_text(const SettingChange& setting, Units units) {
    const std::string step =
        setting.how == SettingHow::Value
            ? fmt::format("Set {} back to {}{}", setting.label, setting.words.was,
                          setting.inspector.empty() ? "" : " (" + setting.inspector + ")")
        : setting.how == SettingHow::Added ? "Turn off " + setting.name
                                           : "Take back the change to " + setting_subject(setting);
    return fmt::format("{}. Saves {} a frame.", step, size_text(setting.undo_bytes, units));
}

}  // namespace tilecost
