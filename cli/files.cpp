#include "files.hpp"

#include <wayfield/detail/message.hpp>

#include "files/input_file.hpp"
#include "files/output_file.hpp"
#include "files/strings.hpp"
#include "terminal.hpp"

namespace wayfield::cli {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_of(const CLI::App& command, const char* type) {
    std::vector<fs::path> files;
    for (const CLI::Option* const option : command.get_options()) {
        if (option->get_type_name() == type)
            files.insert(files.end(), option->results().begin(), option->results().end());
    }
    return files;
}

struct Output {
    std::string name;
    io::OutputTarget target;
};

/// With standard output, which the shell may have pointed at any file.
std::vector<Output> outputs_of(const CLI::App& command) {
    std::vector<Output> outputs;
    if (fs::exists("/dev/stdout")) outputs.push_back({"standard output", io::OutputTarget{"/dev/stdout"}});
    for (const fs::path& file : files_of(command, output_file)) {
        outputs.push_back({file.string(), io::OutputTarget{file}});
        const std::string extension = io::extension_of(file);
        if (const fs::path prj = fs::path{file}.replace_extension(".prj"); extension == ".asc")
            outputs.push_back({prj.string(), io::OutputTarget{prj}});
        if (extension != ".sqlite" && extension != ".db") continue;
        for (const fs::path& journal : journals_of(file))
            outputs.push_back({file.string() + "'s journal", io::OutputTarget{journal}});
    }
    return outputs;
}

/// A terminal or a pipe holds nothing that could be lost.
bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code absent;
    return fs::is_regular_file(a, absent) && fs::equivalent(a, b, absent);
}

bool clash(const io::OutputTarget& a, const io::OutputTarget& b) {
    return (a.is_replaced() || b.is_replaced()) && (a.path == b.path || is_same_file(a.path, b.path));
}

}  // namespace

void refuse_to_overwrite(const CLI::App& command, std::span<const fs::path> inputs) {
    for (const Output& output : outputs_of(command)) {
        for (const fs::path& input : inputs) {
            if (is_same_file(output.target.path, input))
                detail::fail(output.name, ": this is the input ", input.string(), "; write to another file");
        }
    }
}

void check_files(const CLI::App& command) {
    for (const fs::path& name : files_of(command, input_file))
        refuse_to_overwrite(command, std::array{io::split_part(name).first});
    const std::vector<Output> outputs = outputs_of(command);
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const auto earlier = std::find_if(outputs.begin(), output, [&](const Output& other) {
            return clash(other.target, output->target);
        });
        if (earlier != output)
            detail::fail(output->name, ": this is the same file as ", earlier->name,
                         "; give each output its own");
    }
    for (const fs::path& file : files_of(command, output_file)) io::require_writable(file);
}

}  // namespace wayfield::cli
