fn main() -> std::process::ExitCode {
    yutkit::run(std::env::args_os())
}
