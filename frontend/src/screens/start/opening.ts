/** Goes to the event whose id the server answers with. */
export async function enter(opened: Promise<string>): Promise<void> {
  location.assign(`/event/${await opened}/`);
}
