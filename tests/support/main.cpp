#include <cstdlib>
#include <iostream>
#include <string_view>

#if __has_include(<catch2/catch.hpp>)
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#else
#include <catch2/catch_session.hpp>
#endif

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): that too fails the test
    // Catch2 version 2 cannot skip a test, so CTest is told by the exit status.
    if (argc == 2 && std::string_view{argv[1]} == "[maps]" && std::getenv("WAYFIELD_MAPS") == nullptr) {
        std::cout << "Skipped: WAYFIELD_MAPS does not name a folder of outside maps.\n";
        return 77;
    }
    return Catch::Session{}.run(argc, argv) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
