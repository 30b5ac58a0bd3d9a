#include "program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

namespace wayfield::bench {

std::string Command::file(const std::string& name, const std::string& text) {
    const std::filesystem::path& path = files_.emplace_back(name).path;
    if (!(std::ofstream{path} << text << std::flush)) detail::fail("cannot write ", path.string());
    return path.string();
}

double Command::run() const {
    std::vector<std::string> words{WAYFIELD_PROGRAM};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_TRUNC, 0);
    pid_t child = 0;
    const int refusal = posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    rusage usage{};
    if (refusal != 0 || wait4(child, &status, 0, &usage) != child) detail::fail("cannot run ", words[0]);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != expected_status)
        detail::fail("wayfield ", arguments[0], " did not exit with status ", expected_status);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

}  // namespace wayfield::bench
