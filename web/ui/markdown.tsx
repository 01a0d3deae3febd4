import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router';

const components: Components = {
  // The page has its own first heading.
  h1: 'h2',
  a: ({ href = '', children }) =>
    href.startsWith('/') ? (
      <Link to={href} className="link">
        {children}
      </Link>
    ) : (
      <a href={href} target="_blank" rel="noreferrer" className="link">
        {children}
      </a>
    ),
};

/** Images are left out: fetching one would tell another host who is reading. */
export default function Markdown({ children }: { children: string }) {
  return (
    <div className="markdown">
      <ReactMarkdown disallowedElements={['img']} components={components}>
        {children}
      </ReactMarkdown>
    </div>
  );
}
