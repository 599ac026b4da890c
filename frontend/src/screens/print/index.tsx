import { filesStamp, gone, useInTurn } from "frame";
import { useEffect } from "preact/hooks";
import { Checks, SincePrinting } from "./checks";
import { Files } from "./files";
import { failure, printedStamp, refresh, wishes } from "./printing";
import { Send } from "./send";
import { Settings } from "./settings";
import "./print.css";

export default function Print() {
  const ask = useInTurn(refresh);
  useEffect(ask, [filesStamp.value, printedStamp.value, wishes.value, gone.value === null]);
  useEffect(() => {
    failure.value = null;
  }, [filesStamp.value, gone.value === null]);
  // Another program may have built into the same folder meanwhile.
  useEffect(() => {
    addEventListener("focus", ask);
    return () => removeEventListener("focus", ask);
  }, []);
  return (
    <div class="print-screen">
      <h1 class="unseen">Print</h1>
      <Settings />
      <Files />
      <div class="aside">
        <Checks />
        <SincePrinting />
        <Send />
      </div>
    </div>
  );
}
