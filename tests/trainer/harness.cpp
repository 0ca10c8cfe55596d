#include "tests/trainer/harness.h"

#include "spec/model_spec.h"
#include "trainer/hardware.h"

#include <unistd.h>

#include <iostream>
#include <thread>

namespace truestep::checks {
namespace {

bool onGpu = false;
bool forksWorkers = false;

std::map<std::string, void (*)()>& registry()
{
    static std::map<std::string, void (*)()> checks;
    return checks;
}

fs::path scratchRoot()
{
    return fs::temp_directory_path() / ("truestep-checks-" + std::to_string(::getpid()));
}

std::string shellWord(const std::string& text)
{
    std::string word = "'";
    for (const char letter : text)
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return word + "'";
}

fs::path programFolder()
{
    return fs::read_symlink("/proc/self/exe").parent_path();
}

fs::path forkSocket()
{
    return scratchRoot() / "socket";
}

/// The server ends with the thread that calls this.
void startForkServer()
{
    fs::create_directories(scratchRoot());
    ::setenv("TRUESTEP_FORK_SOCKET", forkSocket().c_str(), 1);
    const std::string command =
        "cd " + shellWord(programFolder()) + " && LD_PRELOAD=stand-ins/libfork_server.so exec ./truestep-worker";
    forksWorkers = ::popen(command.c_str(), "we") != nullptr; // NOLINT(bugprone-command-processor): it is quoted.
}

fs::path workerProgram()
{
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (forksWorkers && !fs::exists(forkSocket())) {
        require(std::chrono::steady_clock::now() < deadline, "the fork server did not start");
        std::this_thread::sleep_for(10ms);
    }
    return programFolder() / (forksWorkers ? "fork_client" : "truestep-worker");
}

void absorb(Outcome& outcome, const Event& event)
{
    if (const auto* step = std::get_if<StepRecord>(&event))
        outcome.steps.push_back(*step);
    else if (const auto* metric = std::get_if<MetricRecord>(&event))
        outcome.metrics.push_back(*metric);
    else if (const auto* noted = std::get_if<RunEvent>(&event))
        outcome.events.push_back(*noted);
    else if (const auto* predicted = std::get_if<Predicted>(&event))
        outcome.predictions.push_back(*predicted);
    else if (const auto* pass = std::get_if<PassBegun>(&event))
        outcome.trainingPasses += pass->evaluating ? 0 : 1;
    else if (const auto* use = std::get_if<DeviceUse>(&event))
        outcome.deviceUses.push_back(*use);
    else if (const auto* busy = std::get_if<Busy>(&event))
        outcome.checkedKernels |= busy->what.source.starts_with("Checking the GPU's kernels");
    else if (const auto* failed = std::get_if<WorkerFailed>(&event))
        outcome.error = failed->message.text();
}

} // namespace

Check::Check(const char* name, void (*run)())
{
    registry()[name] = run;
}

void require(bool condition, const std::string& what)
{
    if (!condition)
        throw std::runtime_error(what);
}

void requireClose(double actual, double expected, double tolerance, const std::string& what)
{
    require(std::abs(actual - expected) <= tolerance, what + ": " + numberText(actual) + " is not within " +
                                                          numberText(tolerance) + " of " + numberText(expected));
}

void requireClose(const at::Tensor& actual, const at::Tensor& expected, double tolerance, const std::string& what)
{
    require(actual.sizes() == expected.sizes(), what + ": the shapes differ");
    const at::Tensor wanted = expected.to(at::kCPU, at::kDouble);
    const double scale = std::max(1.0, wanted.abs().max().item().toDouble());
    requireClose(actual.to(at::kCPU, at::kDouble).sub(wanted).abs().max().item().toDouble(), 0, tolerance * scale,
                 what);
}

at::Device device()
{
    return {onGpu ? "cuda:0" : "cpu"};
}

std::string devices(int ranks)
{
    const size_t gpus = findHardware().gpus.size();
    std::string list;
    for (int rank = 0; rank < ranks; ++rank)
        list += (rank > 0 ? "," : "") + (onGpu ? "cuda:" + std::to_string(rank % gpus) : "cpu");
    return list;
}

fs::path scratchFolder()
{
    static std::atomic<int> count = 0;
    fs::path folder = scratchRoot() / std::to_string(++count);
    fs::create_directories(folder);
    return folder;
}

Json placed(Json settings, int ranks, const Json& microBatchSize, const char* parallelism)
{
    settings.update({{"devices", devices(ranks)}, {"micro_batch_size", microBatchSize}, {"parallelism", parallelism}});
    return settings;
}

Json readJsonLines(const fs::path& path)
{
    Json rows = Json::array();
    std::ifstream file(path);
    // More would only make this process, and so each worker's peak at its start, larger.
    for (std::string line; rows.size() < 1000 && std::getline(file, line);)
        rows.push_back(Json::parse(line));
    return rows;
}

std::vector<double> Outcome::values(const std::string& metric) const
{
    std::vector<double> found;
    for (const MetricRecord& record : metrics) {
        if (record.name == metric)
            found.push_back(record.value);
    }
    return found;
}

void stopForkingWorkers()
{
    forksWorkers = false;
}

Outcome train(Job job)
{
    job.outputFolder = scratchFolder();
    const fs::path file = job.outputFolder / "job.json";
    job.save(file);
    const fs::path worker = workerProgram();
    std::vector<std::FILE*> ranks;
    for (int rank = 0; rank < job.placement().ranks(); ++rank) {
        // NCCL refuses two ranks on one GPU unless it takes them for different hosts.
        const bool shared = onGpu && job.placement().ranks() > std::ssize(findHardware().gpus);
        const std::string command = (shared ? "NCCL_HOSTID=rank" + std::to_string(rank) : "") +
                                    " timeout -s KILL 120 " + shellWord(worker) + " --job " + shellWord(file) +
                                    " --rank " + std::to_string(rank);
        ranks.push_back(
            ::popen(command.c_str(), "re")); // NOLINT(bugprone-command-processor): all of it is ours, and quoted.
    }
    Outcome outcome{.folder = job.outputFolder};
    for (std::FILE* rank : ranks) {
        for (std::array<char, 4096> line{}; std::fgets(line.data(), line.size(), rank);)
            absorb(outcome, decodeEvent(line.data()));
        require(::pclose(rank) == 0 || !outcome.error.empty(), "a worker ended without saying why");
    }
    for (const char* name : {model_file::weights, model_file::adapterWeights}) {
        if (const fs::path weights = job.outputFolder / Job::modelFolderName / name; fs::exists(weights))
            outcome.weights = readTensors(weights);
    }
    outcome.evaluated = readJsonLines(job.outputFolder / Job::predictionsFileName);
    return outcome;
}

void requireSameRun(const Outcome& actual, const Outcome& expected, const std::string& what)
{
    require(actual.steps.size() == expected.steps.size() && actual.metrics.size() == expected.metrics.size(),
            what + ": the logs differ in length. " + actual.error);
    for (size_t i = 0; i < expected.steps.size(); ++i) {
        const StepRecord& step = actual.steps[i];
        require(step.status == expected.steps[i].status && step.targets == expected.steps[i].targets,
                what + ": a step differs");
        if (step.targets > 0) {
            requireClose(step.loss, expected.steps[i].loss, 1e-9, what + ", loss");
            requireClose(step.gradNorm, expected.steps[i].gradNorm, 1e-9, what + ", gradient norm");
        }
    }
    for (size_t i = 0; i < expected.metrics.size(); ++i) {
        const auto& [step, name, value] = expected.metrics[i];
        // One example has no correlation.
        if (name == "eval/loss" || !std::isnan(value) || !std::isnan(actual.metrics[i].value))
            requireClose(actual.metrics[i].value, value, 1e-9 * (name == "eval/perplexity" ? value : 1),
                         c10::str(what, ", ", name));
    }
    requireSameWeights(actual.weights, expected.weights, 1e-9, what);
}

void requireSameTraining(const Outcome& actual, const Outcome& expected, double tolerance, const std::string& what)
{
    require(actual.steps.size() == expected.steps.size(), what + ": steps are missing. " + actual.error);
    for (size_t i = 0; i < expected.steps.size(); ++i)
        requireClose(actual.steps[i].loss, expected.steps[i].loss, tolerance, c10::str(what, ", loss of step ", i + 1));
    requireClose(actual.values("eval/loss").back(), expected.values("eval/loss").back(), tolerance,
                 what + ", evaluation");
    requireSameWeights(actual.weights, expected.weights, tolerance, what);
}

void requireSameWeights(const NamedTensors& actual, const NamedTensors& expected, double tolerance,
                        const std::string& what)
{
    require(!expected.empty() && actual.size() == expected.size(), what + ": the weights differ in number");
    for (const auto& [name, tensor] : expected) {
        require(actual.contains(name) && actual.at(name).sizes() == tensor.sizes(),
                c10::str(what, ": ", name, " is missing or misshapen"));
        requireClose(actual.at(name).sub(tensor).abs().max().item().toDouble(), 0, tolerance,
                     c10::str(what, ", ", name));
    }
}

} // namespace truestep::checks

int main(int argc, char** argv)
{
    using namespace truestep::checks;
    try {
        require(argc == 3 && registry().contains(argv[1]), "usage: worker_checks NAME cpu|cuda");
        onGpu = argv[2] == std::string_view("cuda");
        require(!onGpu || !truestep::findHardware().gpus.empty(), "no GPU was found");
        if (!onGpu)
            startForkServer();
        registry().at(argv[1])();
        std::filesystem::remove_all(scratchRoot());
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "FAILED: " << error.what() << '\n';
        return 1;
    }
}
