// Makes PDFs and pictures, with the CPU that the sale leaves.
import { printJobs } from "../notify/print/printer.ts";
import { lowerPriority } from "../runtime/threads.ts";

// It holds no lock, so nothing waits for it but its own jobs.
lowerPriority(19);

/** @public */
export const { pdf, logo, qrCodes } = printJobs;
