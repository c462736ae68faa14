// Makes PDFs and pictures, with the CPU that the sale leaves.
import { printJobs } from "../notify/print/printer.ts";
import { lowerPriority } from "../runtime/threads.ts";

lowerPriority();

/** @public */
export const { pdf, logo, qrCodes } = printJobs;
