import { ElMessage } from "element-plus";
import "element-plus/es/components/message/style/css";

export function notify(message: string, type: "success" | "error" = "success"): void {
  ElMessage({ message, type, grouping: true });
}
