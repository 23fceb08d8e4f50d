// Programs on Windows: each in a job, which ends with this process, however that ends.
#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include "harness/system/native.hpp"
#include "harness/system/windows/win32.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

std::wstring wide(const std::string& text) {
  return std::filesystem::path(text).native();
}

// A program gets one line, and splits it itself. Backslashes escape only before a quote.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) {
    return word;
  }
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    text.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') + '"';
}

std::wstring command_line_of(Command command) {
  std::ranges::replace(command[0], '/', '\\');
  std::string line;
  for (const std::string& word : command) {
    line += (line.empty() ? "" : " ") + quoted_argument(word);
  }
  return wide(line);
}

// Sorted, and with names that differ only in case taken for one.
std::wstring environment_with(const Environment& extra) {
  std::map<std::wstring, std::wstring> entries;
  const auto set = [&](const std::wstring& entry) {
    std::wstring name = entry.substr(0, entry.find(L'=', 1));
    entries[CharUpperW(name.data())] = entry;
  };
  wchar_t* const inherited = GetEnvironmentStringsW();
  for (const wchar_t* each = inherited; *each != L'\0'; each += std::wcslen(each) + 1) {
    set(each);
  }
  FreeEnvironmentStringsW(inherited);
  for (const auto& [name, value] : extra) {
    set(wide(fmt::format("{}={}", name, value)));
  }
  std::wstring block;
  for (const auto& [name, entry] : entries) {
    block.append(entry) += L'\0';
  }
  return block;
}

// What an interrupt must end and remove. Its handler runs in a thread of its own.
std::mutex leftovers_mutex;
std::set<HANDLE> live_processes;
std::vector<std::filesystem::path> temporary_folders;

Handle new_job(const Confinement* confinement) {
  Handle job = own(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =  // the second keeps a crash from opening a dialogue
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (confinement != nullptr) {
    limits.BasicLimitInformation.LimitFlags |=
        JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    limits.JobMemoryLimit = confinement->memory_cap();
    limits.BasicLimitInformation.ActiveProcessLimit = 8;  // a language's launcher may need a few
  }
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

// `streams` become the child's standard input, output and error, and are all that it inherits.
Handle spawn(const Command& command, Environment environment, std::array<HANDLE, 3> streams,
             const Handle& job, const Confinement* confinement) {
  STARTUPINFOEXW start{};
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
  UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);

  // It waits until it is in the job, or its children could get away. In a group of its own, it
  // does not get Ctrl-C.
  constexpr DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT |
                          EXTENDED_STARTUPINFO_PRESENT;
  std::wstring line = command_line_of(command);
  const wchar_t* const folder = confinement != nullptr ? confinement->folder.c_str() : nullptr;
  if (folder != nullptr) {
    environment["TEMP"] = environment["TMP"] = confinement->folder.string();
  }
  std::wstring variables = environment_with(environment);
  PROCESS_INFORMATION made{};
  const bool runs = CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags,
                                   variables.data(), folder, &start.StartupInfo, &made) != 0 &&
                    AssignProcessToJobObject(job.get(), made.hProcess) != 0;
  const DWORD error = GetLastError();
  DeleteProcThreadAttributeList(start.lpAttributeList);
  Handle process = own(made.hProcess);
  const Handle thread = own(made.hThread);
  if (!runs) {
    TerminateProcess(process.get(), 1);
    // The system's own text for this error has a blank in place of the name.
    throw_if(error == ERROR_BAD_EXE_FORMAT, ENOEXEC);
    throw std::system_error(static_cast<int>(error), std::system_category());
  }
  ResumeThread(thread.get());
  return process;
}

// Only a named pipe can be used without waiting. It has one read or write under way at a time.
class Pipe {
 public:
  explicit Pipe(bool is_input) {
    static std::atomic<unsigned> count;
    const std::string name =
        fmt::format(R"(\\.\pipe\mazebench-{}-{})", GetCurrentProcessId(), ++count);
    ours_ = own(CreateNamedPipeA(name.c_str(),
                                 (is_input ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                                     FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                 PIPE_REJECT_REMOTE_CLIENTS, 1, room, room, 0, nullptr));
    check_last_error(ours_ != nullptr);
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const DWORD access =
        is_input ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    theirs = own(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    check_last_error(theirs != nullptr);
    transfer_.hEvent = event_.get();
  }
  ~Pipe() {
    if (DWORD size = 0; is_busy_) {  // the system must let go of the buffer first
      CancelIoEx(ours_.get(), &transfer_);
      GetOverlappedResult(ours_.get(), &transfer_, &size, TRUE);
    }
  }

  // Set when the transfer is over. Null if there is none.
  HANDLE event() const { return is_busy_ ? event_.get() : nullptr; }

  // Appends what has come, and starts the next read. True if the pipe had news.
  bool read(std::string& text) {
    const std::optional<DWORD> size = finish();
    text.append(buffer_.data(), size.value_or(0));
    if (ours_ && !is_busy_) {
      started(ReadFile(ours_.get(), buffer_.data(), room, nullptr, &transfer_));
    }
    return size.has_value();
  }

  // Text leaves `unsent` only once the pipe has it, so that what is left there says to come again.
  void write(std::string& unsent, bool is_last) {
    for (;;) {
      unsent.erase(0, finish().value_or(0));
      if (!ours_ || is_busy_ || unsent.empty()) {
        break;
      }
      const auto size = static_cast<DWORD>(unsent.copy(buffer_.data(), room));
      started(WriteFile(ours_.get(), buffer_.data(), size, nullptr, &transfer_));
    }
    if (!ours_ || (is_last && unsent.empty())) {
      ours_.reset();
      unsent.clear();
    }
  }

  Handle theirs;

 private:
  static constexpr DWORD room = 65536;

  void started(BOOL is_done) {
    is_busy_ = is_done != 0 || GetLastError() == ERROR_IO_PENDING;
    if (!is_busy_) {
      ours_.reset();
    }
  }

  // The size of the transfer, if it is over.
  std::optional<DWORD> finish() {
    if (!is_busy_ || WaitForSingleObject(event_.get(), 0) != WAIT_OBJECT_0) {
      return std::nullopt;
    }
    is_busy_ = false;
    DWORD size = 0;
    GetOverlappedResult(ours_.get(), &transfer_, &size, FALSE);  // if it broke, the next fails too
    return size;
  }

  Handle ours_;
  Handle event_ = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED transfer_{};
  std::vector<char> buffer_ = std::vector<char>(room);
  bool is_busy_ = false;
};

class Job final : public Child {
 public:
  Job(const Command& command, const Environment& environment, const Confinement* confinement)
      : job_(new_job(confinement)),
        process_(spawn(command, environment,
                       {input_.theirs.get(), output_.theirs.get(), error_.theirs.get()}, job_,
                       confinement)) {
    std::string nothing;
    for (Pipe* const pipe : {&output_, &error_}) {
      pipe->theirs.reset();
      pipe->read(nothing);
    }
    input_.theirs.reset();
    const std::scoped_lock lock(leftovers_mutex);
    live_processes.insert(process_.get());
  }
  // It waits, since a program's file cannot be removed while it runs.
  ~Job() override {
    stop();
    WaitForSingleObject(process_.get(), 5000);
    const std::scoped_lock lock(leftovers_mutex);
    live_processes.erase(process_.get());
  }

  void write(std::string& unsent, bool is_last) override { input_.write(unsent, is_last); }

  bool receive(std::string& output, std::string& errors, bool wants_room,
               std::chrono::milliseconds patience) override {
    std::vector<HANDLE> events{wants_room ? input_.event() : nullptr, output_.event(),
                               error_.event(), process_.get()};
    std::erase(events, nullptr);
    const auto count = static_cast<DWORD>(events.size());
    const DWORD first =
        WaitForMultipleObjects(count, events.data(), FALSE, static_cast<DWORD>(patience.count()));
    const bool had_output = output_.read(output);
    const bool had_errors = error_.read(errors);
    return had_output || had_errors || first < count - 1;
  }

  std::optional<Exit> exit() const override {
    if (WaitForSingleObject(process_.get(), 0) != WAIT_OBJECT_0) {
      return std::nullopt;
    }
    DWORD code = 0;
    GetExitCodeProcess(process_.get(), &code);
    stop();
    return Exit{static_cast<int>(code), 0};
  }

  ResourceUse resource_use() const override {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
    QueryInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &job, sizeof job,
                              nullptr);
    return {.memory_bytes = job.PeakJobMemoryUsed};
  }

  void stop() const override { TerminateJobObject(job_.get(), 1); }

 private:
  Pipe input_{true};
  Pipe output_{false};
  Pipe error_{false};
  Handle job_;
  Handle process_;
};

}  // namespace

std::unique_ptr<Child> start_child(const Command& command, const Environment& environment,
                                   Confinement* confinement) {
  return std::make_unique<Job>(command, environment, confinement);
}

void remove_at_end(const std::filesystem::path& folder) {
  const std::scoped_lock lock(leftovers_mutex);
  temporary_folders.push_back(folder);
  catch_interrupts();
}

// A running program's file cannot be removed.
void clear_leftovers() {
  const std::scoped_lock lock(leftovers_mutex);
  for (HANDLE process : live_processes) {
    TerminateProcess(process, 1);
    WaitForSingleObject(process, 1000);
  }
  for (const std::filesystem::path& folder : temporary_folders) {
    std::error_code in_use;
    std::filesystem::remove_all(folder, in_use);
  }
}

// Windows has no signals: a crash is an exit code with its top bits set.
std::string Exit::text() const {
  static const std::map<DWORD, std::string_view> causes{
      {STATUS_ACCESS_VIOLATION, " (access violation)"},
      {STATUS_STACK_OVERFLOW, " (stack overflow)"},
      {STATUS_INTEGER_DIVIDE_BY_ZERO, " (division by zero)"},
      {STATUS_DLL_NOT_FOUND, " (a DLL was not found)"}};
  const auto status = static_cast<DWORD>(code);
  if (status >> 28U != 0xcU) {
    return fmt::format("exited with code {}", code);
  }
  return fmt::format("was ended by exception 0x{:X}{}", status,
                     causes.contains(status) ? causes.at(status) : "");
}

}  // namespace mazebench::harness
