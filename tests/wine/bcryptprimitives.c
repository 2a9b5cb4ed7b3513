/* Rust's standard library takes random bytes from this DLL. Windows 10 has it, and Wine 8 doesn't. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
