#include "trainer/self_check.h"

#include "base/files.h"
#include "trainer/gpu/driver.h"
#include "trainer/gpu/kernel_cache.h"
#include "trainer/hardware.h"
#include "trainer/memory.h"
#include "trainer/ops/comparison.h"
#include "trainer/ops/cuda_ops.h"

#include <ATen/ops/ones.h>

#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <iostream>
#include <sstream>

namespace truestep {
namespace {

/// Far more than compiling and comparing take, even where the driver must first compile LibTorch's PTX.
constexpr unsigned mostSecondsAnOperator = 300;

std::vector<FusedOp> operatorsOn(int gpu, Precision precision)
{
    std::vector<FusedOp> found;
    const int capability = describeGpu(gpu).capability;
    std::ranges::copy_if(allFusedOps(), std::back_inserter(found),
                         [&](FusedOp op) { return existsOnGpu(op, capability, narrowTypeOf(precision)); });
    return found;
}

/// Runs this program again, hands on its events as they come, and gives its wait status.
int runThisProgram(std::vector<std::string> arguments, const Reporter& received)
{
    arguments.insert(arguments.begin(), "truestep-worker");
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& each) { return each.data(); });
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "pipe");
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output(::fdopen(ends[0], "r"), std::fclose);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child = 0;
    const int problem = ::posix_spawn(&child, "/proc/self/exe", &actions, nullptr, pointers.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    if (problem != 0)
        throw std::system_error(problem, std::generic_category(), "posix_spawn");

    std::string line;
    for (int letter = 0; (letter = std::fgetc(output.get())) != EOF;) {
        line += static_cast<char>(letter);
        if (letter == '\n')
            received(decodeEvent(std::exchange(line, {})));
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return status;
}

/// Adds the verdicts of one process. It throws, so that nothing is remembered, where the kernels are not to blame.
void checkNextKernels(int gpu, Precision precision, const std::vector<FusedOp>& operators,
                      std::vector<KernelChecked>& verdicts, const Reporter& report)
{
    bool comparing = false;
    std::optional<WorkerFailed> failed;
    const auto received = [&](const Event& event) {
        comparing = std::holds_alternative<Busy>(event);
        if (const auto* verdict = std::get_if<KernelChecked>(&event))
            verdicts.push_back(*verdict);
        else if (const auto* cause = std::get_if<WorkerFailed>(&event))
            failed = *cause;
        else
            report(event);
    };
    const int status = runThisProgram({"--compare", std::to_string(gpu), "--precision", nameOf(precision), "--first",
                                       std::to_string(verdicts.size())},
                                      received);
    if (failed && failed->kind == Error::Kind::OutOfMemory)
        throw failure(
            Message::tr(
                "cuda:%1 has too little memory free even to check its kernels. Close other programs that use it.")
                .arg(gpu));
    if (failed)
        throw Error(failed->kind, failed->message);
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    const std::string ending = signal != 0 ? ::strsignal(signal) : "exit status " + std::to_string(WEXITSTATUS(status));
    if (comparing && signal != SIGKILL)
        verdicts.push_back({nameOf(operators.at(verdicts.size())), nameOf(precision),
                            signal == SIGALRM ? "it did not finish" : "it ended its process: " + ending});
    else if (comparing || (status != 0 && (verdicts.empty() || verdicts.back().problem.empty())))
        throw failure(
            Message::tr("The self-check of cuda:%1 ended unexpectedly (%2). Try again.").arg(gpu).arg(ending));
}

/// A line of the protocol for each operator.
std::string checkKernels(int gpu, Precision precision, const Reporter& report)
{
    const std::vector<FusedOp> operators = operatorsOn(gpu, precision);
    std::vector<KernelChecked> verdicts;
    while (verdicts.size() < operators.size())
        checkNextKernels(gpu, precision, operators, verdicts, report);
    std::string lines;
    for (const KernelChecked& verdict : verdicts)
        lines += encodeEvent(verdict) + "\n";
    return lines;
}

std::vector<KernelChecked> verdictsIn(const std::string& text)
{
    std::vector<KernelChecked> verdicts;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        verdicts.push_back(std::get<KernelChecked>(decodeEvent(line)));
    return verdicts;
}

KernelCacheEntry verdictsEntry(int gpu, Precision precision)
{
    const Gpu card = describeGpu(gpu);
    return KernelCacheEntry(
        c10::str("verdicts ", nameOf(precision), " ", card.name, " ", card.uuid, " ", driverRelease()));
}

} // namespace

std::vector<KernelChecked> kernelVerdicts(int gpu, Precision precision, const Reporter& report)
{
    std::string lines;
    for (const Precision each :
         precision == Precision::Fp64 ? std::set<Precision>() : std::set{precision, Precision::Fp32})
        lines += verdictsEntry(gpu, each).obtain([&] { return checkKernels(gpu, each, report); });
    return verdictsIn(lines);
}

void checkKernelsAnew(int gpu, const Reporter& report)
{
    for (const Precision precision : {Precision::Fp32, Precision::Bf16, Precision::Fp16}) {
        const std::string lines = checkKernels(gpu, precision, [](const Event&) {});
        verdictsEntry(gpu, precision).replace(lines);
        std::ranges::for_each(verdictsIn(lines), report);
    }
}

void compareKernels(int gpu, Precision precision, size_t first, const Reporter& report)
{
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    const at::Device device = claimDevice({.devices = "cuda:" + std::to_string(gpu)}, 0);
    // A card that LibTorch cannot use at all is no fault of a kernel.
    const Tensor ones = at::ones({8, 8}, device);
    ones.mm(ones).cpu();

    const std::vector<FusedOp> operators = operatorsOn(gpu, precision);
    for (const FusedOp op : std::span(operators).subspan(first)) {
        report(Busy{Message::tr("Checking the GPU's kernels, once for this card: %1").arg(nameOf(op))});
        ::alarm(mostSecondsAnOperator);
        KernelChecked verdict{nameOf(op), nameOf(precision)};
        try {
            // Aligned logits reach the other operators only from these products.
            const bool takesLogits = op == FusedOp::RowSums || op == FusedOp::CrossEntropy;
            const auto ops = makeCudaOps(device, {op, takesLogits ? FusedOp::Products : op});
            if (const std::string difference = differenceFromDefinition(*ops, op, device, narrowTypeOf(precision));
                !difference.empty()) {
                verdict.problem = "it gave wrong results";
                std::cerr << nameOf(op) << " in " << nameOf(precision) << ": " << difference << '\n';
            }
        } catch (const std::exception& error) {
            if (isOutOfMemory(error))
                throw;
            const std::string_view text = error.what();
            verdict.problem = "it failed: " + std::string(text.substr(0, std::min<size_t>(text.find('\n'), 300)));
        }
        report(verdict);
        // It may have spoiled the context or the memory.
        if (!verdict.problem.empty())
            return;
    }
}

} // namespace truestep
