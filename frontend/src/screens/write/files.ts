// Pictures and fonts, on their way into the event's folder and back.
import { apiAddress, notifyError, post } from "frame";

export const PICTURES = "image/*,.heic,.heif";

export function pictureAddress(key: string, path: string): string {
  return apiAddress("write/picture", { key, path });
}

/** Its path in the event, or nothing if it was refused. */
export async function upload(key: string, file: File): Promise<string | undefined> {
  try {
    return (await post("write/upload", file, { key, name: file.name })).path;
  } catch (error) {
    notifyError(error);
  }
}

export function chooseFile(accept: string, onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  input.click();
}
