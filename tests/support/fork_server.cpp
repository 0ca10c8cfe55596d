// Preloaded into truestep-worker, this makes it wait at TRUESTEP_FORK_SOCKET with LibTorch loaded, and fork a worker
// for each fork_client. Loading is nearly all the time that a tiny job takes.
#include "tests/support/fork_request.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdio>
#include <vector>

namespace {

using Main = int (*)(int, char**, char**);
using namespace truestep;

Main workerMain = nullptr;

[[noreturn]] void becomeWorker(int client, char** environment)
{
    ForkRequest request;
    if (::recvmsg(client, request.message(), 0) <= 0)
        ::_exit(1);
    // The others are the run's locks, which only have to stay open.
    for (int standard = 0; standard <= STDERR_FILENO; ++standard) {
        ::dup2(request.descriptors()[standard], standard);
        ::close(request.descriptors()[standard]);
    }
    const pid_t self = ::getpid();
    // It dies with its client.
    ::fcntl(client, F_SETOWN, self);
    ::fcntl(client, F_SETSIG, SIGKILL);
    ::fcntl(client, F_SETFL, O_ASYNC);
    if (::write(client, &self, sizeof self) < 0)
        ::_exit(1);
    std::vector<char*> arguments;
    for (char* argument = request.arguments.data(); *argument != '\0'; argument += std::strlen(argument) + 1)
        arguments.push_back(argument);
    std::signal(SIGCHLD, SIG_DFL);
    const int status = workerMain(static_cast<int>(arguments.size()), arguments.data(), environment);
    std::fflush(nullptr);
    ::_exit(::write(client, &status, sizeof status) < 0 ? 1 : 0);
}

int serve(int, char**, char** environment)
{
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::signal(SIGCHLD, SIG_IGN);
    // Its socket gets its name only once it listens.
    const sockaddr_un named = forkAddress();
    sockaddr_un address = named;
    std::strncat(address.sun_path, "~", sizeof address.sun_path - std::strlen(address.sun_path) - 1);
    const int listener = ::socket(AF_UNIX, SOCK_SEQPACKET, 0);
    if (::bind(listener, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        ::listen(listener, 64) != 0 || ::rename(address.sun_path, named.sun_path) != 0)
        return 1;
    while (true) {
        const int client = ::accept(listener, nullptr, nullptr);
        if (::fork() == 0)
            becomeWorker(client, environment);
        ::close(client);
    }
}

} // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the C library calls main through this.
extern "C" int __libc_start_main(Main main, int count, char** arguments, Main init, void (*finish)(),
                                 void (*finishLoader)(), void* stackEnd)
{
    workerMain = main;
    const auto start = reinterpret_cast<decltype(&__libc_start_main)>(::dlsym(RTLD_NEXT, "__libc_start_main"));
    return start(serve, count, arguments, init, finish, finishLoader, stackEnd);
}
