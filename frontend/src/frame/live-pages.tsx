import { link } from "./address";
import { type Following, PageStack } from "./page-stack";

interface Props {
  section: string;
  id?: string;
  following?: Following;
}

/** The real pages of an entry, to stand beside its form. It fills whatever holds it. */
export function LivePages({ section, id = "", following }: Props) {
  return (
    <PageStack
      view={`${section}/${id}`}
      following={following}
      empty="Nothing of this is on paper yet."
      heading={({ name, pages }) =>
        pages.length > 0 && (
          <p class="beside-form">
            <span>On paper: {name}</span>
            <a href={link("pages", [section, id])}>Open in Pages</a>
          </p>
        )
      }
    />
  );
}
