#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tilecost {

/// Writes files whole or not at all: each is staged beside its place, and `commit` renames them. An error,
/// an exception or an interrupt before that leaves earlier files as they were, and no temporary one.
/// Failures are InputErrors that name the file.
class OutputFiles {
  public:
    OutputFiles();
    ~OutputFiles();
    OutputFiles(const OutputFiles&) = delete;
    OutputFiles& operator=(const OutputFiles&) = delete;

    void add(const std::string& path, std::string_view content);
    /// For a library that wants a path: `write` gets the temporary one, and throws an InputError without a
    /// place if it fails.
    void add_written_by(const std::string& path, const std::function<void(const std::string&)>& write);
    void commit();

  private:
    class Staged;
    std::vector<std::unique_ptr<Staged>> staged_;
};

/// Refuses an `output` that is the same file as `input`, under any name.
void refuse_overwriting_input(const std::string& input, const std::string& output);

}  // namespace tilecost
