// The `wayfield` program, run as a user would run it, on files that last as long as the command.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "compare.hpp"

namespace wayfield::bench {

class Command {
public:
    /// Writes an input, and returns its path.
    std::string file(const std::string& name, const std::string& text);

    /// Returns the peak memory in megabytes, which is never less than this process has had. Throws `Error`
    /// for another exit status than the expected one.
    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only the time that it takes
    double run() const;

    std::vector<std::string> arguments;
    int expected_status = 0;
    std::string output = "/dev/null";  // It must exist.

private:
    std::list<TemporaryFile> files_;
};

}  // namespace wayfield::bench
