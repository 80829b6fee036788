#include <algorithm>
#include <array>
#include <new>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "analyzer/cli/command.hpp"
#include "analyzer/cli/command_line.hpp"
#include "analyzer/cli/send_report.hpp"
#include "analyzer/cli/shared_options.hpp"
#include "analyzer/cli/system/run_program.hpp"
#include "analyzer/web/bridge/answers.hpp"

namespace tilecost::app {
namespace {

using Words = std::vector<std::string>;

struct Call {
    std::string_view name;
    Command (*command)();  ///< whose words it takes
    /// Null where the command's own report is the answer.
    Json (*answer)(const Invocation& call) = nullptr;
};

constexpr auto calls = std::to_array<Call>({
    {"describe", analyze_command, describe_source},
    {"analyze", analyze_command, analysis_answer},
    {"grid", analyze_command, grid_answer},
    {"overview", analyze_command, overview_answer},
    {"controls", analyze_command, controls_answer},
    {"patch", analyze_command, patch_answer},
    {"fit", advise_command, fit_answer},
    {"advise", advise_command},
    {"diff", diff_command},
    {"check", check_command},
});

/// "--fps=30" as people type it.
std::string typed_command(const std::string& name, const Words& words) {
    Words typed{"tilecost", name};
    for (const std::string& word : words) {
        const std::size_t equals = word.starts_with("--") ? word.find('=') : std::string::npos;
        if (equals == std::string::npos || word[equals + 1] == '-') {
            typed.push_back(word);
        } else {
            typed.insert(typed.end(), {word.substr(0, equals), word.substr(equals + 1)});
        }
    }
    return command_text(typed);
}

class Session {
  public:
    /// {"answer": ...} or {"error": message}
    Json reply(const Json& request) {
        out_.str({});
        err_.str({});
        const std::string name = request.at("call");
        const Words words = request.at("words");
        if (name != "run") return {{"answer", answer(name, words)}};
        if (run_command_line(words, console_, inputs_) != exit_could_not) return {{"answer", nullptr}};
        const std::string message = err_.str();
        return {{"error", message.substr(message.find(' ') + 1)}};
    }

  private:
    Json answer(const std::string& name, const Words& words) {
        const auto call = std::ranges::find(calls, name, &Call::name);
        if (call == calls.end()) throw std::invalid_argument("no call is named " + name);
        const Command command = call->command();
        const Arguments arguments = parse_arguments(command, words);
        Invocation invocation{arguments, console_, inputs_};
        for (const std::string& path : arguments.operands) held_.insert(open_source(invocation, path));

        Json result;
        if (call->answer != nullptr) {
            result = call->answer(invocation);
        } else {
            invocation.take_report = [&](const Printers& printers) {
                result["report"] = tree_of(printers.report(Output::App));
            };
            command.run(invocation);
        }
        if (result.is_object()) result["command"] = typed_command(command.name, words);
        return result;
    }

    std::ostringstream out_;
    std::ostringstream err_;
    Console console_{out_, err_};
    /// The worker shows the user's files as a disk.
    Inputs inputs_ = disk_inputs_without_converters();
    std::set<std::shared_ptr<const Source>> held_;  ///< so that none is read twice
};

Json reply_or_error(const char* request) {
    static Session session;
    try {
        return session.reply(Json::parse(request));
    } catch (const InputError& error) {
        return {{"error", error.what()}};
    } catch (const std::bad_alloc&) {
        return {
            {"error", "Out of memory.\n  A browser gives tilecost 2 GB. Use the native program for this."}};
    } catch (const std::exception& error) {
        return {{"error", error.what()}, {"crashed", true}};
    }
}

}  // namespace
}  // namespace tilecost::app

/// JSON in, JSON out. The result lasts until the next call.
extern "C" const char* tilecost_answer(const char* request) {
    static std::string text;
    text =
        tilecost::app::reply_or_error(request).dump(-1, ' ', false, tilecost::Json::error_handler_t::replace);
    return text.c_str();
}
