// What the tests would otherwise ask of a shell, on every system. Its first argument is one of:
//   echo WORD...      prints them, each followed by a |
//   cat FILE          prints it, or exits with 1
//   folder            makes one, or exits with 1 if the current folder is not empty
//   nap SECONDS CODE  waits, and exits with that code
//   run COMMAND...    runs it and waits
//   leave FILE [wait] starts a child that writes a growing FILE, and then exits or waits
//   escape FILE [wait] the same, but the child leaves its process group
//   fault CODE        on Windows, ends as that fault would end it
//   interrupt PID     on Windows, presses Ctrl+C in that process's console
// Copied under the name of a compiler, it prints the file "NAME.says" from beside it, and then what it is given. The
// first line of that file is its exit code.
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace {

void nap(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

void start(std::vector<std::string> command, bool waits) {
    const std::string program = command.front();
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) {
#ifdef _WIN32
        word.insert(0, 1, '"').push_back('"');
#endif
        words.push_back(word.data());
    }
    words.push_back(nullptr);
#ifdef _WIN32
    _spawnv(waits ? _P_WAIT : _P_NOWAIT, program.c_str(), words.data());
#else
    if (fork() == 0)
        _exit(execv(program.c_str(), words.data()));
    if (waits)
        wait(nullptr);
#endif
}

int actAsACompiler(std::ifstream& script, const std::vector<std::string>& words) {
    std::string code;
    std::getline(script, code);
    std::cout << script.rdbuf();
    std::cout.clear();
    for (const std::string& word : words)
        std::cout << word << ' ';
    for (const char* variable : {"INCLUDE", "LIB"})
        if (const char* value = std::getenv(variable))
            std::cout << '\n' << variable << '=' << value;
    return std::stoi(code);
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (std::ifstream script(std::filesystem::path{argv[0]}.replace_extension("says")); script)
        return actAsACompiler(script, words);
    const std::string& command = words.at(0);
    for (std::size_t index = 1; command == "echo" && index < words.size(); ++index)
        std::cout << words[index] << '|';
    if (command == "cat")
        return (std::cout << std::ifstream(words.at(1)).rdbuf()).good() ? 0 : 1;
    if (command == "nap") {
        nap(std::stod(words.at(1)));
        return std::stoi(words.at(2));
    }
    if (command == "run")
        start({words.begin() + 1, words.end()}, true);
    if (command == "leave" || command == "escape") {
        start({argv[0], "grow", words.at(1), command}, false);
        while (!std::filesystem::exists(words[1]) || words.size() > 2)
            nap(0.01);
    }
#ifndef _WIN32
    // So that it is in no group of its parent's.
    if (command == "grow" && words.at(2) == "escape")
        setsid();
#endif
    if (command == "folder")
        return std::filesystem::is_empty(".") && std::filesystem::create_directory("logs") ? 0 : 1;
    for (; command == "grow"; nap(0.01))
        std::ofstream(words.at(1), std::ios::app) << '.';
#ifdef _WIN32
    if (command == "fault")
        ExitProcess(std::stoul(words.at(1), nullptr, 16));
    if (command == "interrupt") {
        FreeConsole();
        SetConsoleCtrlHandler(nullptr, TRUE);
        return AttachConsole(std::stoul(words.at(1))) && GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) ? 0 : 1;
    }
#endif
}
